"""A shared table: one public game that anyone in its channel may move in."""

from datetime import timedelta

from bot.model.kinds import TOGETHER
from bot.model.posts import Place
from bot.model.saved_game import Mover, SavedGame, Seat
from bot.store import together as store
from bot.store.sqlite.database import Sql
from bot.usecases import deals
from bot.usecases.deals import deal_for_all
from bot.usecases.services import Player, Services
from engine.games.catalog import Solitaire, Variant

LEFT_AFTER = timedelta(days=1)
"""How long a shared table can go without a move before the channel may start a new one."""


async def open_table(
    services: Services, player: Player, place: Place, solitaire: Solitaire, variant: Variant | None
) -> SavedGame:
    """Return the channel's shared table of this solitaire, dealing one if none is under way.

    If `variant` is given, only a table of that variant is reused.
    """
    variants, now = [variant] if variant else list(solitaire.variants), services.clock()
    if current := await _under_way(services.database.read, place, variants, now):
        return current
    dealt = variant or await deals.usual_variant(services, player.id, solitaire)
    deal = await services.workers.quick.run(player.id, lambda: deal_for_all(services.random, dealt))
    async with services.database.write() as sql:
        if current := await _under_way(sql, place, variants, now):
            return current
        seat = Seat(player.id, player.guild, TOGETHER, channel=place.channel)
        return await deals.start_game(sql, services.calendar, player, seat, deal, now)


async def movers(services: Services, saved: SavedGame) -> list[Mover]:
    return await store.movers(services.database.read, saved)


async def _under_way(
    sql: Sql, place: Place, variants: list[Variant], now: float
) -> SavedGame | None:
    tables = await store.in_channel(sql, place.channel, now - LEFT_AFTER.total_seconds())
    return next((saved for saved in tables if saved.deal.variant in variants), None)
