"""The servers that the bot is in, and those that it has left."""

from collections.abc import Iterable

from bot.store.sqlite.database import Sql

_ROWS_AT_ONCE = 1000
_LARGE_TABLES = {
    "entries": "game",
    "openings": "day, player, daily",
    "puzzle_entries": "day, player",
    "practice_days": "day, player",
    "totals": "player, board, span",
    "members": "player",
}


async def upsert(sql: Sql, guild: int) -> None:
    await sql.run("INSERT OR IGNORE INTO servers (id) VALUES (?)", (guild,))


async def is_greeted(sql: Sql, guild: int) -> bool:
    return bool(await sql.row("SELECT 1 FROM servers WHERE id = ? AND greeted", (guild,)))


async def mark_greeted(sql: Sql, guild: int) -> bool:
    """Record that the bot has greeted a server. Return False if that was recorded already."""
    change = "UPDATE servers SET greeted = 1 WHERE id = ? AND NOT greeted RETURNING 1"
    return bool(await sql.rows(change, (guild,)))


async def departures(sql: Sql) -> dict[int, float | None]:
    """Return when the bot left each stored server, by id. The time is None if it has not left."""
    return {row[0]: row[1] for row in await sql.rows("SELECT id, left_at FROM servers")}


async def set_departure(sql: Sql, guilds: Iterable[int], at: float | None) -> None:
    await sql.run_many("UPDATE servers SET left_at = ? WHERE id = ?", [(at, g) for g in guilds])


async def erase_some(sql: Sql, guild: int) -> bool:
    """Delete one batch of the data of a server that the bot has left.

    Return whether another batch is needed.
    """
    if not await sql.row("SELECT 1 FROM servers WHERE id = ? AND left_at IS NOT NULL", (guild,)):
        return False
    values = {"guild": guild, "most": _ROWS_AT_ONCE}
    for table, key in _LARGE_TABLES.items():
        some = f"SELECT guild, {key} FROM {table} WHERE guild = :guild LIMIT :most"
        if await sql.rows(
            f"DELETE FROM {table} WHERE (guild, {key}) IN ({some}) RETURNING 1", values
        ):
            return True
    some = "SELECT id FROM games WHERE guild = :guild LIMIT :most"
    if await sql.rows(f"UPDATE games SET guild = NULL WHERE id IN ({some}) RETURNING 1", values):
        return True
    await sql.run("DELETE FROM servers WHERE id = ?", (guild,))
    return False
