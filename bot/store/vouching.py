"""The facts that decide what may be said of a game in public."""

from bot.store.sqlite.database import Sql


async def ranking_closes(sql: Sql, game: int) -> float | None:
    """When the last ranking closes, among the player's games with this game's cards."""
    row = await sql.row(
        "SELECT max(twin.closes_at) FROM games JOIN games AS twin USING (fingerprint, player)"
        " WHERE games.id = ?",
        (game,),
    )
    return row[0] if row else None
