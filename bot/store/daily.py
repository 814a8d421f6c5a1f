"""Each day's deals and puzzle, who has tried them, and in which servers.

A daily's key is the key of its solitaire, or `PUZZLE` for the Daily Puzzle.
"""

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
    """Return the cards and the solution of a day's deal, or None if it is not stored."""
    row = await sql.row(
        "SELECT cards, solution FROM daily_deals WHERE day = ? AND solitaire = ?",
        (day.isoformat(), solitaire.key),
    )
    return (read_cards(row["cards"]), read_moves(row["solution"])) if row else None


async def propose_deal(
    sql: Sql, day: date, solitaire: Solitaire, cards: Cards, solution: Moves
) -> None:
    """Store these cards as the day's deal of a solitaire, unless a deal is stored already."""
    await sql.run(
        "INSERT OR IGNORE INTO daily_deals VALUES (?, ?, ?, ?)",
        (day.isoformat(), solitaire.key, write_cards(cards), write_moves(solution)),
    )


async def attempts(sql: Sql, player: int, day: date) -> dict[str, SavedGame]:
    """Return the player's games of a day's deals, by the key of each game's solitaire."""
    found = await games.select(sql, "player = ? AND day = ?", player, day.isoformat())
    return {saved.deal.variant.solitaire.key: saved for saved in found}


async def unfinished(sql: Sql, player: int, day: date) -> set[str]:
    """Return the keys of the day's deals and puzzle that the player has begun and not finished."""
    query = f"""
        SELECT solitaire FROM games WHERE player = :player AND day = :day AND outcome IS NULL
        UNION ALL
        SELECT '{PUZZLE}' FROM puzzles WHERE player = :player AND day = :day AND ending IS NULL
    """
    return {key for (key,) in await sql.rows(query, {"player": player, "day": day.isoformat()})}


async def spent(sql: Sql, player: int, day: date) -> set[str]:
    """Return the keys of the day's deals and puzzle that the player tried before an erasure.

    A player who erases their data gets no second attempt at these.
    """
    query = "SELECT daily FROM spent_dailies WHERE player = ? AND day = ?"
    return {key for (key,) in await sql.rows(query, (player, day.isoformat()))}


async def add_opening(
    sql: Sql, guild: int, day: date, player: int, daily: str, game: int | None
) -> bool:
    """Record that a player has opened one of a day's deals, or its puzzle, in a server.

    Return False if that was recorded already. `game` is None for the puzzle.
    """
    insert = "INSERT OR IGNORE INTO openings VALUES (?, ?, ?, ?, ?) RETURNING 1"
    return bool(await sql.rows(insert, (guild, day.isoformat(), player, daily, game)))


async def opened_in(sql: Sql, player: int, day: date, daily: str) -> list[int]:
    """Return the servers in which the player has opened this daily."""
    query = "SELECT guild FROM openings WHERE player = ? AND day = ? AND daily = ?"
    return [guild for (guild,) in await sql.rows(query, (player, day.isoformat(), daily))]


async def discard_until(sql: Sql, day: date) -> None:
    """Delete the daily data that is no longer needed, for `day` and all earlier days.

    That is the deals, the attempts at Daily Puzzles, and the record of erased attempts. Games keep
    their own copy of the cards. Each day's puzzle is kept, so that its answer can be shown.
    """
    for table in ("daily_deals", "puzzles", "spent_dailies"):
        await sql.run(f"DELETE FROM {table} WHERE day <= ?", (day.isoformat(),))


async def puzzle(sql: Sql, day: date) -> Puzzle | None:
    row = await sql.row("SELECT puzzle FROM daily_puzzles WHERE day = ?", (day.isoformat(),))
    return read_puzzle(row["puzzle"]) if row else None


async def propose_puzzle(sql: Sql, day: date, puzzle: Puzzle) -> None:
    """Store this as the day's puzzle, unless a puzzle is stored already."""
    await sql.run(
        "INSERT OR IGNORE INTO daily_puzzles VALUES (?, ?)", (day.isoformat(), write_puzzle(puzzle))
    )


async def note_solved(sql: Sql, player: int, day: date, tries: int) -> None:
    insert = "INSERT OR IGNORE INTO solved_daily_puzzles VALUES (?, ?, ?)"
    await sql.run(insert, (player, day.isoformat(), tries))


async def puzzles_solved(sql: Sql, player: int) -> int:
    return await sql.count("SELECT count(*) FROM solved_daily_puzzles WHERE player = ?", (player,))
