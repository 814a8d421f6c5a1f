"""Each day's deals and puzzle, who has tried them, and in which servers."""

from datetime import date

from bot.model.days import PUZZLE
from bot.model.saved_game import SavedGame
from bot.store import games
from bot.store.sqlite.database import Sql
from engine.cards import Cards, read_cards, write_cards
from engine.games.catalog import Solitaire
from engine.notation import read_moves, write_moves
from engine.piles import Moves
from engine.puzzles.notation import read_puzzle, write_puzzle
from engine.puzzles.puzzle import Puzzle


async def deal(sql: Sql, day: date, solitaire: Solitaire) -> tuple[Cards, Moves] | None:
    row = await sql.row(
        "SELECT cards, solution FROM daily_deals WHERE day = ? AND solitaire = ?",
        (day.isoformat(), solitaire.key),
    )
    return (read_cards(row["cards"]), read_moves(row["solution"])) if row else None


async def propose_deal(
    sql: Sql, day: date, solitaire: Solitaire, cards: Cards, solution: Moves
) -> None:
    """Make this the day's deal, unless it has one."""
    await sql.run(
        "INSERT OR IGNORE INTO daily_deals VALUES (?, ?, ?, ?)",
        (day.isoformat(), solitaire.key, write_cards(cards), write_moves(solution)),
    )


async def attempts(sql: Sql, player: int, day: date) -> dict[str, SavedGame]:
    """By the solitaire's key."""
    found = await games.select(sql, "player = ? AND day = ?", player, day.isoformat())
    return {saved.deal.variant.solitaire.key: saved for saved in found}


async def unfinished(sql: Sql, player: int, day: date) -> set[str]:
    """The keys of the day's deals and puzzle that the player has begun and not ended."""
    query = f"""
        SELECT solitaire FROM games WHERE player = :player AND day = :day AND outcome IS NULL
        UNION ALL
        SELECT '{PUZZLE}' FROM puzzles WHERE player = :player AND day = :day AND ending IS NULL
    """
    return {key for (key,) in await sql.rows(query, {"player": player, "day": day.isoformat()})}


async def spent(sql: Sql, player: int, day: date) -> set[str]:
    """The keys of those that the player tried and then erased."""
    query = "SELECT daily FROM spent_dailies WHERE player = ? AND day = ?"
    return {key for (key,) in await sql.rows(query, (player, day.isoformat()))}


async def add_opening(
    sql: Sql, guild: int, day: date, player: int, daily: str, game: int | None
) -> bool:
    """False if the player had opened it there before."""
    insert = "INSERT OR IGNORE INTO openings VALUES (?, ?, ?, ?, ?) RETURNING 1"
    return bool(await sql.rows(insert, (guild, day.isoformat(), player, daily, game)))


async def opened_in(sql: Sql, player: int, day: date, daily: str) -> list[int]:
    query = "SELECT guild FROM openings WHERE player = ? AND day = ? AND daily = ?"
    return [guild for (guild,) in await sql.rows(query, (player, day.isoformat(), daily))]


async def discard_until(sql: Sql, day: date) -> None:
    """Drop what is only needed while a day is open. Games keep their own cards.

    The day's puzzle stays, for its answer.
    """
    for table in ("daily_deals", "puzzles", "spent_dailies"):
        await sql.run(f"DELETE FROM {table} WHERE day <= ?", (day.isoformat(),))


async def puzzle(sql: Sql, day: date) -> Puzzle | None:
    row = await sql.row("SELECT puzzle FROM daily_puzzles WHERE day = ?", (day.isoformat(),))
    return read_puzzle(row["puzzle"]) if row else None


async def propose_puzzle(sql: Sql, day: date, puzzle: Puzzle) -> None:
    """Make this the day's puzzle, unless it has one."""
    await sql.run(
        "INSERT OR IGNORE INTO daily_puzzles VALUES (?, ?)", (day.isoformat(), write_puzzle(puzzle))
    )


async def note_solved(sql: Sql, player: int, day: date, tries: int) -> None:
    insert = "INSERT OR IGNORE INTO solved_daily_puzzles VALUES (?, ?, ?)"
    await sql.run(insert, (player, day.isoformat(), tries))


async def puzzles_solved(sql: Sql, player: int) -> int:
    return await sql.count("SELECT count(*) FROM solved_daily_puzzles WHERE player = ?", (player,))
