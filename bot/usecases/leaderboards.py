"""A page of a server's leaderboard or, outside a server, a player's own best wins."""

from datetime import date
from typing import NamedTuple

from bot.model.boards import Period, Standing, Win
from bot.store import admin, leaderboards, results
from bot.store.leaderboards import Board
from bot.usecases.services import Services

PAGE = 10


class Span(NamedTuple):
    """The stretch of time that a leaderboard covers: one week, one month, or all time."""

    period: Period
    day: date
    """Any day within the span."""
    is_over: bool
    has_earlier: bool

    @property
    def first_day(self) -> date:
        return self.period.first_day(self.day)

    @property
    def last_day(self) -> date:
        return self.period.last_day(self.day)


class Leaderboard(NamedTuple):
    span: Span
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
    """Return a page of the server's board named `key`, for the period that includes `day`."""
    sql = services.database.report
    board = Board(guild, key, period.span(day))
    span = _span(services, period, day, await leaderboards.has_earlier(sql, board, period))
    players = await leaderboards.size(sql, board)
    # A board may have shrunk since its buttons were drawn.
    page = max(0, min(page, (players - 1) // PAGE))
    own = await leaderboards.standing(sql, board, player)
    own_page = await leaderboards.rows_before(sql, board, own) // PAGE if own else 0
    barred = own is None and await admin.is_barred(sql, guild, player)
    rows = await leaderboards.page(sql, board, page * PAGE, PAGE)
    return Leaderboard(span, page, players, rows, own, own_page, barred)


async def personal_bests(
    services: Services, player: int, key: str, period: Period, day: date
) -> tuple[Span, list[Win]]:
    sql, first, last = services.database.report, period.first_day(day), period.last_day(day)
    span = _span(services, period, day, await results.has_won_before(sql, player, first))
    return span, await results.best(sql, player, key, first, last, PAGE)


def _span(services: Services, period: Period, day: date, has_earlier: bool) -> Span:
    return Span(period, day, period.last_day(day) < services.today, has_earlier)
