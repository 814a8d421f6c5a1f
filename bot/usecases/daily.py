"""The Daily Deal: drawing each day's cards, and giving each player their one attempt."""

from datetime import date
from typing import NamedTuple

from bot.model.days import closes, day_of, opens
from bot.model.kinds import DAILY
from bot.model.refusal import Refusal
from bot.model.saved_game import Deal, SavedGame, Seat
from bot.store import daily as store
from bot.store import entries, games, members, servers
from bot.store.sqlite.database import Sql
from bot.usecases.deals import take_seat
from bot.usecases.random_deals import SAME_FOR_ALL, deal_for_all
from bot.usecases.services import Player, Services
from engine.catalog import VARIANTS, Solitaire
from engine.streaks import DAY


class Opened(NamedTuple):
    saved: SavedGame
    older: SavedGame | None = None
    """An unfinished daily from an earlier day."""


async def resume_or_start(services: Services, player: Player, solitaire: Solitaire) -> Opened:
    """Yesterday's deal while it is unfinished and still ranked, or else today's."""
    now = services.clock()
    older = await store.left_unfinished(services.database.read, player.id, solitaire, day_of(now))
    if older and older.is_ranked(now):
        async with services.database.write() as sql:
            await games.touch(sql, older)
            await _count_in(sql, older, player)
        return Opened(older)
    return Opened(await todays(services, player, solitaire), older)


async def todays(services: Services, player: Player, solitaire: Solitaire) -> SavedGame:
    day = day_of(services.clock())
    deal = await _deal_of(services, player.id, day, solitaire)
    async with services.database.write() as sql:
        saved = (await store.attempts(sql, player.id, day)).get(solitaire.key)
        if saved is None:
            if solitaire.key in await store.spent(sql, player.id, day):
                raise Refusal(
                    "You had your attempt at this deal before you erased your data. "
                    f"The next one comes <t:{opens(day + DAY):.0f}:R>."
                )
            seat = Seat(player.id, player.guild, DAILY, day, closes_at=closes(day))
            saved = await take_seat(sql, player, seat, deal, services.clock())
        elif not saved.game.outcome:
            await games.touch(sql, saved)
        await _count_in(sql, saved, player)
    return saved


async def count_here(services: Services, player: Player, saved: SavedGame) -> None:
    """A ranked daily counts in every server where its player opens it. Other games are left."""
    if player.guild and saved.seat.day and saved.is_ranked(services.clock()):
        async with services.database.write() as sql:
            await _count_in(sql, saved, player)


async def _deal_of(services: Services, player: int, day: date, solitaire: Solitaire) -> Deal:
    variant = VARIANTS[solitaire.daily]
    # What was drawn here is only a proposal: another player or process may have been first.
    while not (stored := await store.deal(services.database.read, day, solitaire)):
        drawn = await services.workers.quick.run(
            player, lambda: deal_for_all(services.random, variant)
        )
        async with services.database.write() as sql:
            await store.propose(sql, day, solitaire, drawn.cards, drawn.solution)
    cards, solution = stored
    return Deal(variant, SAME_FOR_ALL, cards, solution=solution)


async def _count_in(sql: Sql, saved: SavedGame, player: Player) -> None:
    if guild := player.guild:
        await servers.know(sql, guild)
        await members.remember(sql, guild, player.id, player.name)
        await store.open_in(sql, saved.id, guild)
        await entries.enter(sql, saved.id, guild)
