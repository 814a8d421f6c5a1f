"""The order of one day's deal, among a server's players or among everyone."""

from array import array
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from bot.store.leaderboards import ADMITTED, figure, places
from bot.store.sqlite.database import Sql
from engine.catalog import Variant

_DEAL = "day = :day AND variant = :variant"
_ENTRIES = (
    f"FROM entries WHERE guild = :guild AND {_DEAL} AND board = 'daily' AND void = 0 AND {ADMITTED}"
)
_RESULTS = f"FROM results WHERE {_DEAL} AND board = 'daily' AND points > 0"
_MARK = "assisted, seconds, moves"

_AHEAD_HERE = f"SELECT count(*) {_ENTRIES} AND ({_MARK}) < (:assisted, :seconds, :moves)"
_AHEAD_EVERYWHERE = f"""
    SELECT total(wins) + (
        SELECT count(*) {_RESULTS}
            AND assisted = :assisted AND seconds = :seconds AND moves < :moves
    ) FROM daily_times WHERE {_DEAL} AND (assisted, seconds) < (:assisted, :seconds)
"""


class RankKey(NamedTuple):
    """What a day's winners are ranked by. Lower is better."""

    assisted: bool
    seconds: int
    moves: int


class Finisher(NamedTuple):
    place: int
    name: str
    mark: RankKey


class DailyBoard(NamedTuple):
    day: date
    variant: Variant
    guild: int | None = None
    """None for all the bot's players."""

    @property
    def values(self) -> dict[str, object]:
        return {"day": self.day.isoformat(), "variant": self.variant.key, "guild": self.guild}


async def winners(sql: Sql, board: DailyBoard) -> int:
    counted = (
        f"count(*) {_ENTRIES}" if board.guild else f"total(wins) FROM daily_times WHERE {_DEAL}"
    )
    return await figure(sql, f"SELECT {counted}", board.values)


async def leaders(sql: Sql, board: DailyBoard, most: int) -> list[Finisher]:
    """Players are named only to those who share a server with them, so without one, nobody."""
    order = f"ORDER BY {_MARK}, player"
    rows = await sql.rows(
        f"SELECT name, {_MARK} FROM (SELECT player, {_MARK} {_ENTRIES} {order} LIMIT :most)"
        f" JOIN players ON id = player {order}",
        board.values | {"most": most},
    )
    marks = [RankKey(bool(row["assisted"]), row["seconds"], row["moves"]) for row in rows]
    return list(map(Finisher, places(marks), (row["name"] for row in rows), marks))


async def place_of(sql: Sql, board: DailyBoard, game: int) -> int | None:
    """None if the game is not among the board's ranked wins."""
    wins, ahead = (_ENTRIES, _AHEAD_HERE) if board.guild else (_RESULTS, _AHEAD_EVERYWHERE)
    mark = await sql.row(f"SELECT {_MARK} {wins} AND game = :game", board.values | {"game": game})
    return None if mark is None else 1 + await figure(sql, ahead, board.values | dict(mark))


async def times(sql: Sql, board: DailyBoard) -> Sequence[float]:
    """Every ranked win's, in any server. An array, which numpy reads without copying."""
    seconds = array("d")
    for taken, wins in await sql.rows(
        f"SELECT seconds, wins FROM daily_times WHERE {_DEAL}", board.values
    ):
        seconds += array("d", [taken]) * wins
    return seconds
