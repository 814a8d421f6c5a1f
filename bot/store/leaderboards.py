"""A server's leaderboards: each player's total points for each week, each month and all time."""

from datetime import date
from typing import NamedTuple

from bot.model.boards import Period, Standing, places
from bot.store.members import is_listed, name_of
from bot.store.sqlite.database import Sql

_TOTALS = (
    "FROM totals WHERE guild = :guild AND board = :board AND span = :span"
    f" AND {is_listed('totals.player')}"
)
_LISTED = f"{_TOTALS} AND points > 0"


class Board(NamedTuple):
    guild: int
    board: str
    span: str


async def add_points(sql: Sql, guild: int, board: str, day: date, player: int, points: int) -> None:
    await sql.run_many(
        "INSERT INTO totals VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT DO UPDATE SET points = points + excluded.points",
        [(player, guild, board, period.span(day), points) for period in Period],
    )


async def has_earlier(sql: Sql, board: Board, period: Period) -> bool:
    """Whether the board has any totals from a week or month before its own."""
    query = (
        "SELECT 1 FROM totals WHERE guild = :guild AND board = :board"
        " AND span >= :earliest AND span < :span LIMIT 1"
    )
    return bool(await sql.row(query, board._asdict() | {"earliest": period.span(date.min)}))


async def leaders(sql: Sql, board: Board) -> list[Standing]:
    """Return everyone who shares first place on the board."""
    best = f"SELECT points {_LISTED} ORDER BY points DESC LIMIT 1"
    rows = await sql.rows(
        f"SELECT player, {name_of('totals.player')}, points {_TOTALS} AND points = ({best})"
        " ORDER BY player",
        board._asdict(),
    )
    return [Standing(1, *row) for row in rows]


async def size(sql: Sql, board: Board) -> int:
    return await _above(sql, board, 0)


async def page(sql: Sql, board: Board, skip: int, most: int) -> list[Standing]:
    order = "ORDER BY points DESC, player"
    rows = await sql.rows(
        f"SELECT player, {name_of('page.player')}, points FROM (SELECT player, points {_LISTED}"
        f" {order} LIMIT :most OFFSET :skip) AS page {order}",
        board._asdict() | {"skip": skip, "most": most},
    )
    if not rows:
        return []
    points = [row["points"] for row in rows]
    ranked = places(points, 1 + await _above(sql, board, points[0]), skip)
    return [Standing(place, *row) for place, row in zip(ranked, rows, strict=True)]


async def standing(sql: Sql, board: Board, player: int) -> Standing | None:
    row = await sql.row(
        f"SELECT {name_of(':player')}, points {_LISTED} AND player = :player",
        board._asdict() | {"player": player},
    )
    return Standing(1 + await _above(sql, board, row["points"]), player, *row) if row else None


async def rows_before(sql: Sql, board: Board, own: Standing) -> int:
    """Return the number of rows above a player's own on the board.

    This includes the players who share their place and are listed before them.
    """
    level = f"SELECT count(*) {_TOTALS} AND points = :points AND player < :player"
    return own.place - 1 + await sql.count(level, board._asdict() | own._asdict())


async def name_on_boards(sql: Sql, guild: int, player: int) -> str | None:
    """Return the player's name, or None unless they appear on one of the server's boards."""
    row = await sql.row(
        f"SELECT {name_of(':player')} AS name FROM totals WHERE player = :player"
        f" AND guild = :guild AND points > 0 AND {is_listed(':player')} LIMIT 1",
        {"guild": guild, "player": player},
    )
    return row["name"] if row else None


async def _above(sql: Sql, board: Board, points: int) -> int:
    query = f"SELECT count(*) {_TOTALS} AND points > :points"
    return await sql.count(query, board._asdict() | {"points": points})
