"""How each game ended, and what it paid."""

from datetime import date
from typing import NamedTuple

from bot.model.saved_game import SavedGame
from bot.store.sqlite.database import Row, Sql
from engine.catalog import VARIANTS, Variant
from engine.records import Scorecard

DAILY = "daily"
"""The Daily Deal's board. Each other board has its solitaire's key."""

WIN_COLUMNS = "game, variant, board, day, assisted, seconds, moves, points"


class Win(NamedTuple):
    game: int
    variant: Variant
    daily: bool
    day: date
    assisted: bool
    seconds: int
    moves: int
    points: int


def win_in(row: Row) -> Win:
    variant, day = VARIANTS[row["variant"]], date.fromisoformat(row["day"])
    figures = row["seconds"], row["moves"], row["points"]
    return Win(row["game"], variant, row["board"] == DAILY, day, bool(row["assisted"]), *figures)


def board_of(saved: SavedGame) -> str:
    return saved.kind.board or saved.deal.variant.solitaire.key


async def points_of(sql: Sql, game: int) -> int:
    row = await sql.row("SELECT points FROM results WHERE game = ?", (game,))
    return row["points"] if row else 0


async def add(sql: Sql, saved: SavedGame, day: date, card: Scorecard) -> None:
    variant, board = saved.deal.variant, board_of(saved)
    await sql.run(
        f"INSERT INTO results (game, player, variant, board, day, {', '.join(card._fields)})"
        f" VALUES (?, ?, ?, ?, ?{', ?' * len(card)})",
        (saved.id, saved.seat.player, variant.key, board, day.isoformat(), *card),
    )


async def recent(sql: Sql, player: int, variant: Variant, most: int) -> list[tuple[bool, int]]:
    """Whether each of the latest games was won, and its points; the oldest first."""
    rows = await sql.rows(
        "SELECT won, points FROM results WHERE player = ? AND variant = ? ORDER BY id DESC LIMIT ?",
        (player, variant.key, most),
    )
    return [(bool(won), points) for won, points in reversed(rows)]


async def best(sql: Sql, player: int, board: str, since: date, most: int) -> list[Win]:
    """The player's clean wins with the most points, wherever they were played."""
    rows = await sql.rows(
        f"""
        SELECT {WIN_COLUMNS} FROM results WHERE id IN (
            SELECT id FROM results
            WHERE player = ? AND board = ? AND day >= ? AND points > 0 AND NOT assisted
            ORDER BY points DESC, id LIMIT ?
        ) ORDER BY points DESC, id
        """,
        (player, board, since.isoformat(), most),
    )
    return [win_in(row) for row in rows]
