"""What follows from a game's end: its result, records, badges and places on the boards."""

from bot.model.days import day_of
from bot.model.saved_game import SavedGame
from bot.store import daily, entries, player_records, recent_games, results
from bot.store.sqlite.database import Sql
from bot.usecases import badges
from engine import scoring
from engine.game import Outcome
from engine.records import Record, Scorecard
from engine.scoring import Points


def points_for(saved: SavedGame) -> Points | None:
    if saved.game.outcome is not Outcome.WON or not saved.may_earn:
        return None
    deal = saved.deal
    return scoring.points(deal.variant, deal.options, int(saved.seconds), saved.game.tally)


async def settle(sql: Sql, saved: SavedGame) -> None:
    """Called in the transaction that saves a game's last turn, so it happens once or not at all."""
    seat, variant, card = saved.seat, saved.deal.variant.key, _scorecard(saved)
    await recent_games.add(sql, saved)
    if not saved.is_played:
        return
    await results.add(sql, saved, seat.day or day_of(saved.game.last_at), card)
    record = (await player_records.records(sql, seat.player)).get(variant, Record())
    await player_records.save_record(sql, seat.player, variant, record.after(card))
    if not card.won:
        return
    await badges.award(sql, seat.player, saved.game.last_at, saved.id)
    guilds = await daily.opened_in(sql, saved.id) if seat.day else filter(None, [seat.guild])
    for guild in guilds:
        await entries.enter(sql, saved.id, guild)


def _scorecard(saved: SavedGame) -> Scorecard:
    tally, points = saved.game.tally, points_for(saved)
    return Scorecard(
        won=saved.game.outcome is Outcome.WON,
        **saved.rank_key._asdict(),
        undos=tally.undos,
        points=points.total if points else 0,
        practice=not saved.may_earn,
    )
