"""Who has earned a month's honours in a server.

Each statement reads a single day, so other queries on the connection wait only for that.
"""

import json
from collections import Counter
from collections.abc import Awaitable, Callable
from datetime import date
from typing import NamedTuple, TypeAlias

from bot.model.boards import DAILY_BOARD, Period, RankKey
from bot.model.days import PUZZLE
from bot.model.honours import FEWEST_PUZZLES, Honour, Title
from bot.store import daily_standings, leaderboards
from bot.store.daily_standings import DailyBoard
from bot.store.leaderboards import Board
from bot.store.members import is_listed, is_void, name_of
from bot.store.sqlite.database import Sql
from engine.games.catalog import SOLITAIRES, VARIANTS

MOST_HOLDERS = 10

_VOID_SOLVERS = "SELECT player FROM puzzle_entries WHERE guild = :guild AND day = :day AND void"
_OPENINGS = f"""
    FROM openings WHERE guild = :guild AND day = :day AND daily = :daily
        AND {is_listed("openings.player")}
        AND NOT iif(game IS NULL, player IN ({_VOID_SOLVERS}), {is_void("openings.game")})
"""
_SOLVES = f"""
    FROM puzzle_entries WHERE guild = :guild AND day = :day AND NOT void
        AND {is_listed("puzzle_entries.player")}
"""


class _Daily(NamedTuple):
    """One day's deal or puzzle in one server. Its fields are the values of the SQL above."""

    guild: int
    day: str
    daily: str

    @property
    def board(self) -> DailyBoard:
        variant = VARIANTS[SOLITAIRES[self.daily].daily]
        return DailyBoard(date.fromisoformat(self.day), variant, self.guild)


class _Month(NamedTuple):
    deals: list[_Daily]
    puzzles: list[_Daily]
    champions: list[int]
    honoured: set[int]
    """The players who have an honour so far."""


class _Claim(NamedTuple):
    """A player's claim to an honour. The greatest merit wins, and the rest is as in `Honour`."""

    merit: tuple[float, ...]
    figure: int
    out_of: int = 0
    daily: str = ""


_Claims: TypeAlias = dict[int, _Claim]


async def champions(sql: Sql, guild: int, month: date) -> Honour | None:
    board = Board(guild, DAILY_BOARD, Period.MONTH.span(month))
    leaders = await leaderboards.leaders(sql, board, MOST_HOLDERS)
    holders = [(each.player, each.name) for each in leaders]
    return Honour(Title.CHAMPION, holders, leaders[0].points) if leaders else None


async def of_month(sql: Sql, guild: int, month: date) -> list[Honour]:
    """Returns the honours in order, each given to the best of those who have none yet."""
    first = await champions(sql, guild, month)
    if first is None:
        return []
    length = Period.MONTH.last_day(month).day
    days = [month.replace(day=number).isoformat() for number in range(1, length + 1)]
    deals = [_Daily(guild, day, key) for day in days for key in SOLITAIRES]
    puzzles = [_Daily(guild, day, PUZZLE) for day in days]
    crowned = [player for player, _ in first.holders]
    honours = [first]
    for title, find_claims in _CLAIMS.items():
        honoured = {player for honour in honours for player, _ in honour.holders}
        found = await find_claims(sql, _Month(deals, puzzles, crowned, honoured))
        if claims := {player: claim for player, claim in found.items() if player not in honoured}:
            best = max(claims.values())
            level = sorted(player for player, claim in claims.items() if claim.merit == best.merit)
            holders = await _with_names(sql, guild, level[:MOST_HOLDERS])
            honours.append(Honour(title, holders, best.figure, best.out_of, best.daily))
    return honours


async def _first_places(sql: Sql, month: _Month) -> _Claims:
    firsts = Counter[int]()
    for deal in month.deals:
        players = await daily_standings.first_placed(sql, deal.board)
        if players and await sql.row(f"SELECT 1 {_OPENINGS} LIMIT 1 OFFSET 1", deal._asdict()):
            firsts.update(players)
    return _by_count(firsts)


async def _first_tries(sql: Sql, month: _Month) -> _Claims:
    opened, solved = Counter[int](), Counter[int]()
    for puzzle in month.puzzles:
        opened.update(await _players(sql, _OPENINGS, puzzle))
        solved.update(await _players(sql, f"{_SOLVES} AND tries = 1", puzzle))
    return {
        player: _Claim((count / opened[player], opened[player]), count, opened[player])
        for player, count in solved.items()
        if opened[player] >= FEWEST_PUZZLES
    }


async def _quickest_wins(sql: Sql, month: _Month) -> _Claims:
    """Only the best claim is looked for. Between equal times, the first solitaire's key wins."""
    times = [
        (win.key.seconds, deal.daily, deal)
        for deal in month.deals
        for win in await daily_standings.leaders(sql, deal.board, len(month.honoured) + 1)
        if not win.key.helped and win.player not in month.honoured
    ]
    if not times:
        return {}
    seconds, daily, _ = min(times)
    a_second_slower = RankKey(False, seconds + 1, 0)
    return {
        player: _Claim((-seconds,), seconds, daily=daily)
        for deal in {deal for *time, deal in times if time == [seconds, daily]}
        for player in await daily_standings.ahead_of(sql, deal.board, a_second_slower)
    }


async def _upsets(sql: Sql, month: _Month) -> _Claims:
    """Counts the dailies in which each player beat a champion. Any win beats one who has none."""
    upsets = Counter[int]()
    crowned = f"player IN ({', '.join(map(str, month.champions))})"
    for deal in month.deals:
        games = await sql.rows(f"SELECT game {_OPENINGS} AND {crowned}", deal._asdict())
        if keys := [await daily_standings.key_of(sql, deal.board, game) for (game,) in games]:
            worst = None if None in keys else max(filter(None, keys))
            upsets.update(await daily_standings.ahead_of(sql, deal.board, worst))
    for puzzle in month.puzzles:
        if opened := await _players(sql, f"{_OPENINGS} AND {crowned}", puzzle):
            tries = await sql.rows(f"SELECT tries {_SOLVES} AND {crowned}", puzzle._asdict())
            all_solved = len(tries) == len(opened)
            ahead = f"tries < {max(row[0] for row in tries)}" if all_solved else "TRUE"
            upsets.update(await _players(sql, f"{_SOLVES} AND {ahead}", puzzle))
    return _by_count(upsets)


_CLAIMS: dict[Title, Callable[[Sql, _Month], Awaitable[_Claims]]] = {
    Title.FIRST_PLACES: _first_places,
    Title.PUZZLER: _first_tries,
    Title.QUICKEST: _quickest_wins,
    Title.GIANT_KILLER: _upsets,
}


def _by_count(counts: Counter[int]) -> _Claims:
    return {player: _Claim((count,), count) for player, count in counts.items()}


async def _players(sql: Sql, rows: str, daily: _Daily) -> list[int]:
    """The player of each of some rows. One array is read faster than thousands of rows."""
    ((players,),) = await sql.rows(f"SELECT json_group_array(player) {rows}", daily._asdict())
    return list(json.loads(players))


async def _with_names(sql: Sql, guild: int, players: list[int]) -> list[tuple[int, str]]:
    rows = await sql.rows(
        f"SELECT value, {name_of('holders.value')} FROM json_each(:players) AS holders",
        {"guild": guild, "players": json.dumps(players)},
    )
    return [(player, name) for player, name in rows]
