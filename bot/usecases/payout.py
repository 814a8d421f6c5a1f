"""Saving a game's turns, and updating the records, leaderboards and posts that depend on them."""

from datetime import date

from bot.model.days import Calendar
from bot.model.posts import table_subject
from bot.model.saved_game import Deal, SavedGame
from bot.store import (
    daily,
    daily_post,
    entries,
    games,
    outbox,
    player_records,
    posts,
    practice_days,
    races,
    recent_games,
    results,
    seals,
)
from bot.store.game_rows import NewRows
from bot.store.sqlite.database import Sql
from bot.usecases import badges, news
from bot.usecases.services import Services
from engine.game import Game, Outcome
from engine.scoring.points import Points, points
from engine.scoring.records import Scorecard

OWN_ANSWER = 2
"""How many seconds a public table's background redraw waits after a turn. The reply to a press on
that table normally redraws it first, which saves an edit.
"""
DEADLINES_AT_ONCE = 50


def points_for(saved: SavedGame) -> Points | None:
    if saved.game.outcome is not Outcome.WON or saved.practice:
        return None
    deal = saved.deal
    return points(deal.variant, deal.options, int(saved.seconds), saved.game.tally.moves)


async def record(
    sql: Sql, calendar: Calendar, played: SavedGame, rows: NewRows | None = None
) -> SavedGame:
    """Save a game's new turns, and update stats, leaderboards and posts in the same transaction.

    Raises `games.RevisionConflict` if the stored game has changed, so no turn is counted twice.
    """
    before, game, seat = played.stored, played.game, played.seat
    if before is None:
        return played
    # The job that watches deadlines may be behind, as just after a start.
    if game.outcome or (seat.closes_at and seat.closes_at <= game.last_at and not played.late):
        await _pass_deadlines(sql, game.last_at, seat.player)
    saved = await games.save(sql, played, rows)
    if saved.kind.counted:
        await _count(sql, played, before)
    if game.outcome and not (saved.kind.anyone_moves or await seals.is_sealed(sql, saved)):
        await _settle(sql, calendar, saved, calendar.today(game.last_at))
    await _update_posts_and_races(sql, calendar, saved, before)
    return saved


async def note_dealt(sql: Sql, player: int, deal: Deal) -> None:
    """Make practice of the player's unfinished games that have the same cards as a new deal.

    The new game could be used to look at their hidden cards.
    """
    for first in await games.make_practice(sql, player, deal):
        await _break_wins_in_a_row(sql, first, first.game)
        if first.seat.race:
            await races.unplace(sql, first.seat.race, first.id)


async def watch_deadlines(services: Services) -> float | None:
    """Mark games whose deadline has passed as late. Returns when to run next, or None."""
    due = await games.next_deadline(services.database.read)
    if due and due <= services.clock():
        async with services.database.write() as sql:
            await _pass_deadlines(sql, services.clock(), None)
    return due


async def watch_invitations(services: Services) -> float | None:
    """Unseal and count the duel attempts whose invitation has ended. Returns when to run next.

    While sealed, an attempt is in no result, record, badge or leaderboard, so the opponent cannot
    find out how it went.
    """
    due = await seals.next_unsealing(services.database.read)
    if due is None or due > services.clock():
        return due
    async with services.database.write() as sql:
        now = services.clock()
        for duel, game, is_lost in await seals.unseal_due(sql, now):
            await races.end_invitation(sql, duel, now)
            if saved := await games.load(sql, game or 0):
                player, variant = saved.seat.player, saved.deal.variant.key
                if is_lost:
                    await player_records.end_wins_in_a_row(sql, player, variant)
                if saved.game.outcome:
                    played_on = services.calendar.date_at(saved.game.last_at)
                    await _settle(sql, services.calendar, saved, played_on)
    services.jobs.wake()
    return now


async def _pass_deadlines(sql: Sql, now: float, player: int | None) -> None:
    for saved in await games.overdue(sql, now, player, DEADLINES_AT_ONCE):
        await games.make_late(sql, saved)
        await _break_wins_in_a_row(sql, saved, saved.game)


async def _count(sql: Sql, played: SavedGame, before: Game) -> None:
    game = played.game
    if game.tally.has_moved and not before.tally.has_moved:
        await player_records.count_played(sql, played.seat.player, played.deal.variant.key)
    if game.tally.helped or game.outcome is Outcome.RESIGNED:
        await _break_wins_in_a_row(sql, played, before)


async def _break_wins_in_a_row(sql: Sql, saved: SavedGame, before: Game) -> None:
    """End the player's wins in a row, if the game was for points and a card had been moved.

    For a sealed duel attempt, the loss is only noted, and takes effect when the attempt is
    unsealed.
    """
    if saved.practice or not before.tally.has_moved:
        return
    if await seals.is_sealed(sql, saved):
        await seals.note_lost(sql, saved)
    else:
        await player_records.end_wins_in_a_row(sql, saved.seat.player, saved.deal.variant.key)


async def _settle(sql: Sql, calendar: Calendar, saved: SavedGame, day: date) -> None:
    seat, variant, card = saved.seat, saved.deal.variant.key, _scorecard(saved)
    await recent_games.add(sql, saved)
    if not saved.is_played:
        return
    await results.add(sql, saved, seat.day or day, card)
    if card.won:
        before = await player_records.count_win(sql, seat.player, variant, saved.id, card)
        earned = await badges.award(sql, calendar, seat.player, saved.game.last_at, saved.id)
        guilds = await _servers_of(sql, saved)
        for guild in guilds:
            await entries.enter(sql, saved, guild)
            if not card.points:
                await practice_days.add(sql, guild, day, seat.player)
        # A race has a post of its own.
        if card.points and not seat.race:
            await news.note_win(sql, calendar, saved, guilds, before, earned)


async def _update_posts_and_races(
    sql: Sql, calendar: Calendar, saved: SavedGame, before: Game
) -> None:
    game, seat, now = saved.game, saved.seat, saved.game.last_at
    if calendar.date_at(now) != calendar.date_at(before.last_at):
        await daily_post.note_play(sql, seat.guild, calendar.today(now))
    if saved.kind.may_be_public:
        await outbox.changed_by_a_turn(sql, table_subject(saved), now, OWN_ANSWER)
    if seat.race and not saved.late:
        await races.advance(sql, seat.race, saved)
        if game.outcome:
            await races.update_duel_closing_time(sql, seat.race, now)
    if seat.day and (game.outcome or game.tally.helped != before.tally.helped):
        for guild in await _servers_of(sql, saved):
            await posts.day_changed(sql, guild)


async def _servers_of(sql: Sql, saved: SavedGame) -> list[int]:
    """Return the server where a game was dealt, or for a daily, each one where it was opened."""
    seat = saved.seat
    if seat.day:
        return await daily.opened_in(sql, seat.player, seat.day, saved.deal.variant.solitaire.key)
    return [seat.guild] if seat.guild else []


def _scorecard(saved: SavedGame) -> Scorecard:
    earned = points_for(saved)
    return Scorecard(
        won=saved.game.outcome is Outcome.WON,
        **saved.rank_key._asdict(),
        undos=saved.game.tally.undos,
        points=earned.total if earned else 0,
        late=saved.late,
    )
