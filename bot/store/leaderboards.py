"""Reading a server's boards."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.model.ranking import places
from bot.store.sqlite.database import Sql

ADMITTED = "player NOT IN (SELECT player FROM bars WHERE guild = :guild)"

_TOTALS = f"FROM totals WHERE guild = :guild AND board = :board AND span = :span AND {ADMITTED}"
_LISTED = f"{_TOTALS} AND points > 0"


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


async def size(sql: Sql, board: Board) -> int:
    return await _above(sql, board, 0)


async def page(sql: Sql, board: Board, skip: int, most: int) -> list[Standing]:
    order = "ORDER BY points DESC, player"
    rows = await sql.rows(
        f"SELECT player, name, points FROM (SELECT player, points {_LISTED} {order}"
        f" LIMIT :most OFFSET :skip) JOIN players ON id = player {order}",
        board._asdict() | {"skip": skip, "most": most},
    )
    if not rows:
        return []
    points = [row["points"] for row in rows]
    ranked = places(points, 1 + await _above(sql, board, points[0]), skip)
    return [Standing(place, *row) for place, row in zip(ranked, rows, strict=True)]


async def standing(sql: Sql, board: Board, player: int) -> Standing | None:
    row = await sql.row(
        f"SELECT (SELECT name FROM players WHERE id = player), points {_LISTED}"
        " AND player = :player",
        board._asdict() | {"player": player},
    )
    return Standing(1 + await _above(sql, board, row["points"]), player, *row) if row else None


async def rows_before(sql: Sql, board: Board, own: Standing) -> int:
    """More than the place suggests, where others share it."""
    level = f"SELECT count(*) {_TOTALS} AND points = :points AND player < :player"
    return own.place - 1 + await figure(sql, level, board._asdict() | own._asdict())


async def listed_name(sql: Sql, guild: int, player: int) -> str | None:
    """The player's name, if they are on any of the server's boards."""
    row = await sql.row(
        "SELECT name FROM totals JOIN players ON id = player"
        f" WHERE player = :player AND guild = :guild AND points > 0 AND {ADMITTED} LIMIT 1",
        {"guild": guild, "player": player},
    )
    return row["name"] if row else None


async def figure(sql: Sql, query: str, values: Mapping[str, object]) -> int:
    (row,) = await sql.rows(query, values)
    return int(row[0])


async def _above(sql: Sql, board: Board, points: int) -> int:
    query = f"SELECT count(*) {_TOTALS} AND points > :points"
    return await figure(sql, query, board._asdict() | {"points": points})
