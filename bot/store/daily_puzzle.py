"""Each day's puzzle, and who has solved it."""

from datetime import date

from bot.store.sqlite.database import Sql
from engine.puzzles.notation import read_puzzle, write_puzzle
from engine.puzzles.puzzle import Puzzle


async def of_day(sql: Sql, day: date) -> Puzzle | None:
    row = await sql.row("SELECT puzzle FROM daily_puzzles WHERE day = ?", (day.isoformat(),))
    return read_puzzle(row["puzzle"]) if row else None


async def propose(sql: Sql, day: date, puzzle: Puzzle) -> None:
    """Make this the day's puzzle, unless it has one."""
    await sql.run(
        "INSERT OR IGNORE INTO daily_puzzles VALUES (?, ?)", (day.isoformat(), write_puzzle(puzzle))
    )


async def note_solved(sql: Sql, player: int, day: date) -> None:
    await sql.run(
        "INSERT OR IGNORE INTO solved_daily_puzzles VALUES (?, ?)", (player, day.isoformat())
    )


async def discard_until(sql: Sql, day: date) -> None:
    for table in ("daily_puzzles", "puzzles"):
        await sql.run(f"DELETE FROM {table} WHERE day <= ?", (day.isoformat(),))
