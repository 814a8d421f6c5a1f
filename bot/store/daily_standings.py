"""The order of one day's deal, among a server's players or among everyone."""

from array import array
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from bot.model.ranking import RankKey, places
from bot.store.leaderboards import figure
from bot.store.members import is_listed, name_of
from bot.store.sqlite.database import Sql
from engine.catalog import Variant

_DEAL = "day = :day AND variant = :variant"
_ENTRIES = (
    f"FROM entries WHERE guild = :guild AND {_DEAL} AND board = 'daily' AND void = 0"
    f" AND {is_listed('entries.player')}"
)
_RESULTS = f"FROM results WHERE {_DEAL} AND board = 'daily' AND points > 0"


def _compare(fields: Sequence[str], sign: str) -> str:
    return f"({', '.join(fields)}) {sign} (:{', :'.join(fields)})"


_KEY = ", ".join(RankKey._fields)
# `daily_times` counts wins by all of the key but its last field.
*_COUNTED_BY, _LAST = RankKey._fields

_AHEAD_HERE = f"SELECT count(*) {_ENTRIES} AND {_compare(RankKey._fields, '<')}"
_AHEAD_EVERYWHERE = f"""
    SELECT total(wins) + (
        SELECT count(*) {_RESULTS} AND {_compare(_COUNTED_BY, "=")} AND {_compare([_LAST], "<")}
    ) FROM daily_times WHERE {_DEAL} AND {_compare(_COUNTED_BY, "<")}
"""


class Finisher(NamedTuple):
    place: int
    name: str
    key: RankKey
    player: int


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
    order = f"ORDER BY {_KEY}, player"
    rows = await sql.rows(
        f"SELECT player, {name_of('best.player')} AS name, {_KEY}"
        f" FROM (SELECT player, {_KEY} {_ENTRIES} {order} LIMIT :most) AS best {order}",
        board.values | {"most": most},
    )
    keys = [RankKey(bool(row["assisted"]), row["seconds"], row["moves"]) for row in rows]
    return [
        Finisher(place, row["name"], key, row["player"])
        for place, row, key in zip(places(keys), rows, keys, strict=True)
    ]


async def place_of(sql: Sql, board: DailyBoard, game: int) -> int | None:
    """None if the game is not among the board's ranked wins."""
    wins, ahead = (_ENTRIES, _AHEAD_HERE) if board.guild else (_RESULTS, _AHEAD_EVERYWHERE)
    key = await sql.row(f"SELECT {_KEY} {wins} AND game = :game", board.values | {"game": game})
    return None if key is None else 1 + await figure(sql, ahead, board.values | dict(key))


async def winning_time(sql: Sql, board: DailyBoard) -> int | None:
    """That of the first place among everyone, which an assisted win may have undercut."""
    order = ", ".join(_COUNTED_BY)
    query = f"SELECT seconds FROM daily_times WHERE {_DEAL} ORDER BY {order} LIMIT 1"
    row = await sql.row(query, board.values)
    return row["seconds"] if row else None


async def times(sql: Sql, board: DailyBoard) -> Sequence[float]:
    """Every ranked win's, in any server. An array, which numpy reads without copying."""
    seconds = array("d")
    for taken, wins in await sql.rows(
        f"SELECT seconds, wins FROM daily_times WHERE {_DEAL}", board.values
    ):
        seconds += array("d", [taken]) * wins
    return seconds
