"""Finished reviews, kept so that stepping through one needs no search."""

from bot.model.kinds import PLAYED_ON
from bot.store.sqlite.database import Sql
from engine.notation import read_moves, write_moves
from engine.solve.answer import Survey


async def load(sql: Sql, game: int) -> Survey | None:
    row = await sql.row("SELECT last_won, line, first_lost FROM reviews WHERE game = ?", (game,))
    return Survey(row["last_won"], read_moves(row["line"]), row["first_lost"]) if row else None


async def save(sql: Sql, game: int, survey: Survey) -> None:
    # The player may have had the game erased while it was being reviewed.
    await sql.run(
        "INSERT OR IGNORE INTO reviews SELECT id, ?, ?, ? FROM games WHERE id = ?",
        (survey.last_won, write_moves(survey.line), survey.first_lost, game),
    )


async def discard_unplayed(sql: Sql, player: int, keep: int) -> None:
    """Delete played-on games that ended without a move. They are only copies, and in no history."""
    await sql.run(
        "DELETE FROM games"
        " WHERE player = ? AND kind = ? AND outcome IS NOT NULL AND moves = 0 AND id != ?",
        (player, PLAYED_ON.key, keep),
    )
