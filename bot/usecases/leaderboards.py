"""A page of a server's board or, away from any server, a player's own best wins."""

from datetime import date
from typing import NamedTuple

from bot.model.boards import Period, Standing, Win
from bot.model.days import day_of
from bot.store import admin, leaderboards, results
from bot.store.leaderboards import Board
from bot.usecases.services import Services

PAGE = 10


class Leaderboard(NamedTuple):
    since: date
    page: int
    players: int
    rows: list[Standing]
    own: Standing | None
    own_page: int
    barred: bool

    @property
    def pages(self) -> int:
        return -(-self.players // PAGE)


async def leaderboard(
    services: Services, guild: int, player: int, key: str, period: Period, page: int, day: date
) -> Leaderboard:
    """A page of the board for the period that holds `day`."""
    sql = services.database.report
    board = Board(guild, key, period.span(day))
    players = await leaderboards.size(sql, board)
    # A board may have shrunk, or begun a new week, since its buttons were drawn.
    page = max(0, min(page, (players - 1) // PAGE))
    own = await leaderboards.standing(sql, board, player)
    own_page = await leaderboards.rows_before(sql, board, own) // PAGE if own else 0
    barred = own is None and await admin.is_barred(sql, guild, player)
    rows = await leaderboards.page(sql, board, page * PAGE, PAGE)
    return Leaderboard(period.first_day(day), page, players, rows, own, own_page, barred)


async def personal_bests(services: Services, player: int, key: str, period: Period) -> list[Win]:
    since = period.first_day(day_of(services.clock()))
    return await results.best(services.database.report, player, key, since, PAGE)
