"""Sealed attempts at duels, whose results are kept secret for now.

The first player's attempt is sealed until the invitation ends, so that the other player cannot see
its result before deciding whether to join.
"""

from typing import NamedTuple

from bot.model.saved_game import SavedGame
from bot.store.sqlite.database import Sql

_INVITED_UNTIL = "(SELECT invited_until FROM races WHERE id = race)"


class Unsealed(NamedTuple):
    """An attempt at a duel whose result has just stopped being secret."""

    duel: int
    game: int | None
    """The id of the attempt's game, or None if that game has been deleted."""
    is_lost: bool


async def is_sealed(sql: Sql, saved: SavedGame) -> bool:
    query = "SELECT 1 FROM racers WHERE game = ? AND is_sealed"
    return saved.kind.by_invitation and bool(await sql.row(query, (saved.id,)))


async def note_lost(sql: Sql, saved: SavedGame) -> None:
    await sql.run("UPDATE racers SET is_lost = 1 WHERE game = ? AND is_sealed", (saved.id,))


async def next_unsealing(sql: Sql) -> float | None:
    """Return when the next sealed attempt is due to be unsealed, or None if there is none."""
    return await sql.value(f"SELECT min({_INVITED_UNTIL}) FROM racers WHERE is_sealed")


async def unseal_due(sql: Sql, now: float) -> list[Unsealed]:
    """Unseal and return the attempts at duels whose invitations have ended."""
    rows = await sql.rows(
        f"UPDATE racers SET is_sealed = 0 WHERE is_sealed AND {_INVITED_UNTIL} <= ?"
        " RETURNING race, game, is_lost",
        (now,),
    )
    return [Unsealed(duel, game, bool(is_lost)) for duel, game, is_lost in rows]
