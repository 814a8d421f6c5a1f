"""Reading a server's boards, and the order of one day's deal."""

import json
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from bot.store.database import Sql
from engine.catalog import Variant

_ADMITTED = "player NOT IN (SELECT player FROM bars WHERE guild = :guild)"
_BOARD = (
    "FROM totals WHERE guild = :guild AND board = :board AND span = :span"
    f" AND points > 0 AND {_ADMITTED}"
)
_DAY_HERE = (
    "FROM entries WHERE guild = :guild AND day = :day AND variant = :variant"
    f" AND board = 'daily' AND void = 0 AND {_ADMITTED}"
)
_DAY_EVERYWHERE = (
    "FROM results WHERE day = :day AND variant = :variant AND board = 'daily' AND points > 0"
)
_DAY_ORDER = "assisted, seconds, moves"


class Board(NamedTuple):
    guild: int
    board: str
    span: str


class Standing(NamedTuple):
    place: int
    """Equal figures share a place."""
    player: int
    name: str
    points: int


class Mark(NamedTuple):
    """What a day's winners are ranked by. Lower is better."""

    assisted: bool
    seconds: int
    moves: int


class Finisher(NamedTuple):
    place: int
    player: int
    name: str
    mark: Mark


class Heat(NamedTuple):
    """One day's deal of one game, among a server's players or, with no server, among all."""

    day: date
    variant: Variant
    guild: int | None = None

    @property
    def source(self) -> str:
        return _DAY_HERE if self.guild else _DAY_EVERYWHERE

    @property
    def values(self) -> dict[str, object]:
        return {"day": self.day.isoformat(), "variant": self.variant.key, "guild": self.guild}


async def size(sql: Sql, board: Board) -> int:
    return await _count(sql, _BOARD, board._asdict())


async def page(sql: Sql, board: Board, skip: int, most: int) -> list[Standing]:
    order = "ORDER BY points DESC, player"
    rows = await sql.rows(
        f"SELECT player, name, points FROM (SELECT player, points {_BOARD} {order}"
        f" LIMIT :most OFFSET :skip) JOIN players ON id = player {order}",
        board._asdict() | {"skip": skip, "most": most},
    )
    if not rows:
        return []
    first = await _place(sql, board, rows[0]["points"])
    places = _places([row["points"] for row in rows], first, skip)
    return [Standing(place, *row) for place, row in zip(places, rows, strict=True)]


async def standing(sql: Sql, board: Board, player: int) -> Standing | None:
    row = await sql.row(
        f"SELECT (SELECT name FROM players WHERE id = player), points {_BOARD}"
        " AND player = :player",
        board._asdict() | {"player": player},
    )
    return Standing(await _place(sql, board, row["points"]), player, *row) if row else None


async def listed_name(sql: Sql, guild: int, player: int) -> str | None:
    """The player's name, if they are on any of the server's boards."""
    row = await sql.row(
        "SELECT name FROM totals JOIN players ON id = player"
        f" WHERE player = :player AND guild = :guild AND points > 0 AND {_ADMITTED} LIMIT 1",
        {"guild": guild, "player": player},
    )
    return row["name"] if row else None


async def winners(sql: Sql, heat: Heat) -> int:
    return await _count(sql, heat.source, heat.values)


async def leaders(sql: Sql, heat: Heat, most: int) -> list[Finisher]:
    order = f"ORDER BY {_DAY_ORDER}, player"
    rows = await sql.rows(
        f"SELECT player, name, {_DAY_ORDER} FROM"
        f" (SELECT player, {_DAY_ORDER} {heat.source} {order} LIMIT :most)"
        f" JOIN players ON id = player {order}",
        heat.values | {"most": most},
    )
    marks = [Mark(bool(row["assisted"]), row["seconds"], row["moves"]) for row in rows]
    return [
        Finisher(place, row["player"], row["name"], mark)
        for place, row, mark in zip(_places(marks), rows, marks, strict=True)
    ]


async def place_in(sql: Sql, heat: Heat, game: int) -> int | None:
    """None if the game is not among the heat's ranked wins."""
    mark = await sql.row(
        f"SELECT {_DAY_ORDER} {heat.source} AND game = :game", heat.values | {"game": game}
    )
    if mark is None:
        return None
    ahead = f"{heat.source} AND ({_DAY_ORDER}) < (:assisted, :seconds, :moves)"
    return 1 + await _count(sql, ahead, heat.values | dict(mark))


async def times(sql: Sql, heat: Heat) -> list[int]:
    # One row of JSON is several times quicker than a row for each of many thousand winners.
    (row,) = await sql.rows(f"SELECT json_group_array(seconds) {heat.source}", heat.values)
    return list(json.loads(row[0]))


async def _place(sql: Sql, board: Board, points: int) -> int:
    ahead = _BOARD.replace("points > 0", "points > :points")
    return 1 + await _count(sql, ahead, board._asdict() | {"points": points})


async def _count(sql: Sql, source: str, values: Mapping[str, object]) -> int:
    (row,) = await sql.rows(f"SELECT count(*) {source}", values)
    return int(row[0])


def _places(figures: Sequence[object], first: int = 1, skipped: int = 0) -> list[int]:
    """The places of rows in order. Those level with the first may follow a tie on another page."""
    level_with = (figures.index(figure) for figure in figures)
    return [skipped + row + 1 if row else first for row in level_with]
