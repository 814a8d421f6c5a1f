"""Each player's current puzzles, and their puzzle rating and totals."""

from datetime import date

from bot.model.browser import GameOrPuzzle
from bot.model.saved_puzzle import Origin, SavedPuzzle, Series
from bot.store import browser_keys
from bot.store.sqlite.database import Row, Sql
from engine.games.catalog import VARIANTS, Variant
from engine.notation import read_moves, write_moves
from engine.puzzles.attempt import Attempt, Ending
from engine.puzzles.notation import read_puzzle, write_puzzle
from engine.puzzles.puzzle import Puzzle
from engine.puzzles.rating import PuzzleRecord

_SELECT = """
    SELECT puzzles.*, puzzle_records.*, players.text_mode FROM puzzles
    JOIN puzzle_records USING (player) JOIN players ON players.id = puzzles.player
    WHERE puzzles.player = ? AND
"""
_FROM_ORIGIN = "series = ? AND coalesce(day, '') = ?"


async def load(sql: Sql, player: int, puzzle: int) -> SavedPuzzle | None:
    row = await sql.row(f"{_SELECT} puzzles.id = ?", (player, puzzle))
    return _saved(row) if row else None


async def newest(sql: Sql, player: int) -> SavedPuzzle | None:
    row = await sql.row(f"{_SELECT} TRUE ORDER BY puzzles.id DESC LIMIT 1", (player,))
    return _saved(row) if row else None


async def latest(sql: Sql, player: int, origin: Origin) -> SavedPuzzle | None:
    row = await sql.row(f"{_SELECT} {_FROM_ORIGIN}", (player, origin.series, str(origin.day or "")))
    return _saved(row) if row else None


async def add(
    sql: Sql, player: int, origin: Origin, variant: Variant, puzzle: Puzzle
) -> SavedPuzzle:
    """Store and return a new puzzle for a player, replacing their previous one in that series.

    A Daily Puzzle replaces only one of the same day.
    """
    series, day, lesson = origin
    await sql.run("INSERT OR IGNORE INTO puzzle_records (player) VALUES (?)", (player,))
    await sql.run(
        "INSERT OR REPLACE INTO puzzles (player, series, day, lesson, variant, puzzle)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        (player, series, day and day.isoformat(), lesson, variant.key, write_puzzle(puzzle)),
    )
    (row,) = await sql.rows(f"{_SELECT} puzzles.id = last_insert_rowid()", (player,))
    await browser_keys.note_opened(sql, player, GameOrPuzzle(is_puzzle=True, id=row["id"]))
    return _saved(row)


async def save(sql: Sql, saved: SavedPuzzle) -> None:
    attempt = saved.attempt
    moves = write_moves(attempt.moves)
    await sql.run(
        "UPDATE puzzles SET revision = ?, moves = ?, tries = ?, took_back = ?, ending = ?"
        " WHERE id = ?",
        (saved.revision, moves, attempt.tries, attempt.took_back, attempt.ending, saved.id),
    )


async def record(sql: Sql, player: int) -> PuzzleRecord:
    row = await sql.row("SELECT * FROM puzzle_records WHERE player = ?", (player,))
    return _record(row) if row else PuzzleRecord()


async def save_record(sql: Sql, player: int, record: PuzzleRecord) -> None:
    assignments = ", ".join(f"{name} = ?" for name in PuzzleRecord._fields)
    await sql.run(f"UPDATE puzzle_records SET {assignments} WHERE player = ?", (*record, player))


async def ratings_held(sql: Sql) -> list[int]:
    return [rating for (rating,) in await sql.rows("SELECT DISTINCT rating FROM puzzle_records")]


def _record(row: Row) -> PuzzleRecord:
    return PuzzleRecord(*(row[name] for name in PuzzleRecord._fields))


def _saved(row: Row) -> SavedPuzzle:
    day = date.fromisoformat(row["day"]) if row["day"] else None
    attempt = Attempt(
        read_puzzle(row["puzzle"]),
        read_moves(row["moves"]),
        row["tries"],
        bool(row["took_back"]),
        Ending(row["ending"]) if row["ending"] else None,
    )
    return SavedPuzzle(
        row["id"],
        row["revision"],
        row["player"],
        Origin(Series(row["series"]), day, row["lesson"]),
        VARIANTS[row["variant"]],
        attempt,
        _record(row),
        bool(row["text_mode"]),
    )
