"""Each day's deals, who has tried them, and in which servers."""

from datetime import date

from bot.model.saved_game import SavedGame
from bot.store import games
from bot.store.sqlite.database import Sql
from engine.cards import Cards, read_cards, write_cards
from engine.catalog import Solitaire
from engine.notation import read_moves, write_moves
from engine.piles import Moves


async def deal(sql: Sql, day: date, solitaire: Solitaire) -> tuple[Cards, Moves] | None:
    row = await sql.row(
        "SELECT cards, solution FROM daily_deals WHERE day = ? AND solitaire = ?",
        (day.isoformat(), solitaire.key),
    )
    return (read_cards(row["cards"]), read_moves(row["solution"])) if row else None


async def propose(sql: Sql, day: date, solitaire: Solitaire, cards: Cards, solution: Moves) -> None:
    """Make this the day's deal, unless it has one."""
    await sql.run(
        "INSERT OR IGNORE INTO daily_deals VALUES (?, ?, ?, ?)",
        (day.isoformat(), solitaire.key, write_cards(cards), write_moves(solution)),
    )


async def attempts(sql: Sql, player: int, day: date) -> dict[str, SavedGame]:
    """By the solitaire's key."""
    found = await games.select(sql, "player = ? AND day = ?", player, day.isoformat())
    return {saved.deal.variant.solitaire.key: saved for saved in found}


async def left_unfinished(
    sql: Sql, player: int, solitaire: Solitaire, before: date
) -> SavedGame | None:
    where = "player = ? AND solitaire = ? AND day < ? AND outcome IS NULL ORDER BY day DESC LIMIT 1"
    return next(iter(await games.select(sql, where, player, solitaire.key, str(before))), None)


async def spent(sql: Sql, player: int, day: date) -> set[str]:
    """The keys of the solitaires whose daily the player tried and then erased."""
    rows = await sql.rows(
        "SELECT solitaire FROM spent_dailies WHERE player = ? AND day = ?",
        (player, day.isoformat()),
    )
    return {row["solitaire"] for row in rows}


async def open_in(sql: Sql, game: int, guild: int) -> None:
    # The player may have had the game erased since it was loaded.
    await sql.run(
        "INSERT OR IGNORE INTO openings SELECT id, ? FROM games WHERE id = ?", (guild, game)
    )


async def opened_in(sql: Sql, game: int) -> list[int]:
    return [row[0] for row in await sql.rows("SELECT guild FROM openings WHERE game = ?", (game,))]


async def discard_until(sql: Sql, day: date) -> None:
    """Drop what is only needed while a deal can be started. Games keep their own cards."""
    for table in ("daily_deals", "spent_dailies"):
        await sql.run(f"DELETE FROM {table} WHERE day <= ?", (day.isoformat(),))
