"""Working out who has earned a month's honours in a server.

Each query reads a single day, so that it does not block other queries on the connection for long.
"""

import json
from collections import Counter
from collections.abc import Awaitable, Callable
from datetime import date
from typing import NamedTuple

from bot.model.boards import DAILY_BOARD, Period
from bot.model.honours import Honour, Title
from bot.store import daily_standings, leaderboards
from bot.store.daily_standings import DailyBoard
from bot.store.leaderboards import Board
from bot.store.members import is_listed, name_of
from bot.store.sqlite.database import Sql
from engine.games.catalog import SOLITAIRES, VARIANTS

_THAT_DAY = "guild = :guild AND day = :day"
_SOLVES = f"FROM puzzle_entries WHERE {_THAT_DAY} AND NOT void"
_WINNERS = f"""FROM (
    SELECT DISTINCT player FROM entries WHERE {_THAT_DAY} AND void = 0
    UNION SELECT player {_SOLVES}
    UNION SELECT player FROM practice_days WHERE {_THAT_DAY}
    ORDER BY player
)"""


class _Month(NamedTuple):
    guild: int
    days: list[date]
    champions: list[int]

    @property
    def deals(self) -> list[DailyBoard]:
        variants = [VARIANTS[solitaire.daily] for solitaire in SOLITAIRES.values()]
        return [DailyBoard(day, variant, self.guild) for day in self.days for variant in variants]

    def values(self, day: date) -> dict[str, object]:
        return {"guild": self.guild, "day": day.isoformat()}


async def champions(sql: Sql, guild: int, month: date) -> Honour | None:
    """Return the honour of those who lead a month's Daily Deal board, or None if it is empty."""
    leaders = await leaderboards.leaders(sql, Board(guild, DAILY_BOARD, Period.MONTH.span(month)))
    holders = [(each.player, each.name) for each in leaders]
    return Honour(Title.CHAMPION, holders, leaders[0].points) if leaders else None


async def has_a_win(sql: Sql, guild: int, month: date) -> bool:
    """Whether anyone won a game or puzzle in the server that month. Far quicker than `of_month`."""
    tables = ("entries", "puzzle_entries", "practice_days")
    wins = " UNION ALL ".join(
        f"SELECT 1 FROM {table} WHERE guild = :guild AND day BETWEEN :first AND :last"
        for table in tables
    )
    values = {"guild": guild, "first": str(month), "last": str(Period.MONTH.last_day(month))}
    return bool(await sql.row(f"{wins} LIMIT 1", values))


async def of_month(sql: Sql, guild: int, month: date) -> list[Honour]:
    """Return a month's honours in a server, in the order of `Title`.

    Each title goes to the best of the players who have no earlier title, and ties share it.
    """
    first = await champions(sql, guild, month)
    honours = [first] if first else []
    days = [month.replace(day=n + 1) for n in range(Period.MONTH.last_day(month).day)]
    crowned = [player for honour in honours for player, _ in honour.holders]
    honoured = set(crowned)
    for title, count in _COUNTS.items():
        counts = await count(sql, _Month(guild, days, crowned))
        if claims := {player: n for player, n in counts.items() if player not in honoured}:
            best = max(claims.values())
            level = sorted(player for player, n in claims.items() if n == best)
            honours.append(Honour(title, await _with_names(sql, guild, level), best))
            honoured.update(level)
    return honours


async def _first_places(sql: Sql, month: _Month) -> Counter[int]:
    firsts = Counter[int]()
    for deal in month.deals:
        firsts.update(await daily_standings.first_placed(sql, deal))
    return firsts


async def _first_tries(sql: Sql, month: _Month) -> Counter[int]:
    return await _count_days(sql, month, f"{_SOLVES} AND tries = 1")


async def _upsets(sql: Sql, month: _Month) -> Counter[int]:
    """Count, for each player, the dailies in which they finished ahead of a month's champion.

    If a champion has no win of a daily in this server, every winner counts as ahead of them, since
    the champion may have lost that daily in another server.
    """
    upsets = Counter[int]()
    if not month.champions:
        return upsets
    for deal in month.deals:
        keys = await daily_standings.keys_of(sql, deal, month.champions)
        worst = max(keys) if len(keys) == len(month.champions) else None
        upsets.update(await daily_standings.ahead_of(sql, deal, worst))
    crowned = f"player IN ({', '.join(map(str, month.champions))})"
    for values in map(month.values, month.days):
        tries = [n for (n,) in await sql.rows(f"SELECT tries {_SOLVES} AND {crowned}", values)]
        ahead = f"tries < {max(tries)}" if len(tries) == len(month.champions) else "TRUE"
        upsets.update(await _players(sql, f"{_SOLVES} AND {ahead}", values))
    return upsets


async def _days_with_a_win(sql: Sql, month: _Month) -> Counter[int]:
    return await _count_days(sql, month, _WINNERS)


_COUNTS: dict[Title, Callable[[Sql, _Month], Awaitable[Counter[int]]]] = {
    Title.FIRST_PLACES: _first_places,
    Title.PUZZLER: _first_tries,
    Title.GIANT_KILLER: _upsets,
    Title.REGULAR: _days_with_a_win,
}


async def _count_days(sql: Sql, month: _Month, rows: str) -> Counter[int]:
    """Count, for each player, the days of the month on which they appear in `rows`.

    `rows` is an SQL `FROM` clause that selects one day's rows.
    """
    days = Counter[int]()
    for day in month.days:
        days.update(await _players(sql, rows, month.values(day)))
    return days


async def _players(sql: Sql, rows: str, values: dict[str, object]) -> list[int]:
    """Return the players in `rows`, an SQL `FROM` clause, who are listed in the server."""
    # One array is read several times faster than thousands of rows.
    ((players,),) = await sql.rows(
        f"SELECT json_group_array(player) FROM (SELECT player {rows}) AS found"
        f" WHERE {is_listed('found.player')}",
        values,
    )
    return list(json.loads(players))


async def _with_names(sql: Sql, guild: int, players: list[int]) -> list[tuple[int, str]]:
    rows = await sql.rows(
        f"SELECT value, {name_of('holders.value')} FROM json_each(:players) AS holders",
        {"guild": guild, "players": json.dumps(players)},
    )
    return [(player, name) for player, name in rows]
