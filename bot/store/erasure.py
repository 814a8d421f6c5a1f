"""Erasing a player. Foreign keys take most of their rows along with their games and their name."""

from datetime import date

from bot.store.sqlite.database import Sql

_GAMES_AT_ONCE = 25


async def erase_some(sql: Sql, player: int, today: date) -> bool:
    """Erase a transaction's worth of a player's data. Whether any more is to be done."""
    await sql.run(
        "INSERT OR IGNORE INTO spent_dailies SELECT player, day, solitaire FROM games"
        " WHERE player = ? AND day >= ?",
        (player, today.isoformat()),
    )
    for table in ("totals", "admin_log"):
        await sql.run(f"DELETE FROM {table} WHERE player = ?", (player,))
    erased = await sql.rows(
        "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE player = ? LIMIT ?) RETURNING 1",
        (player, _GAMES_AT_ONCE),
    )
    if len(erased) == _GAMES_AT_ONCE:
        return True
    await sql.run("DELETE FROM players WHERE id = ?", (player,))
    return False


async def empty_write_ahead_log(sql: Sql) -> None:
    """The log still holds the pages as they were. This cannot run within a transaction."""
    await sql.run("PRAGMA wal_checkpoint(TRUNCATE)")
