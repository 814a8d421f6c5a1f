"""Attempts at duels that are sealed, because the other player can still stay out."""

from typing import NamedTuple

from bot.model.saved_game import SavedGame
from bot.store.sqlite.database import Sql

_INVITED_UNTIL = "(SELECT invited_until FROM races WHERE id = race)"


class Unsealed(NamedTuple):
    duel: int
    game: int | None
    """None if it is no longer kept."""
    is_lost: bool


async def is_sealed(sql: Sql, saved: SavedGame) -> bool:
    query = "SELECT 1 FROM racers WHERE game = ? AND is_sealed"
    return saved.kind.by_invitation and bool(await sql.row(query, (saved.id,)))


async def note_lost(sql: Sql, saved: SavedGame) -> None:
    await sql.run("UPDATE racers SET is_lost = 1 WHERE game = ? AND is_sealed", (saved.id,))


async def next_opening(sql: Sql) -> float | None:
    """When the next invitation ends that keeps an attempt sealed."""
    return await sql.value(f"SELECT min({_INVITED_UNTIL}) FROM racers WHERE is_sealed")


async def open_those_due(sql: Sql, now: float) -> list[Unsealed]:
    rows = await sql.rows(
        f"UPDATE racers SET is_sealed = 0 WHERE is_sealed AND {_INVITED_UNTIL} <= ?"
        " RETURNING race, game, is_lost",
        (now,),
    )
    return [Unsealed(duel, game, bool(is_lost)) for duel, game, is_lost in rows]
