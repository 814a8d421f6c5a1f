"""A key-value table for the bot's own state, such as the time zone that it last ran in."""

from bot.store.sqlite.database import Sql


async def read(sql: Sql, name: str) -> str | None:
    return await sql.value("SELECT value FROM notes WHERE name = ?", (name,))


async def write(sql: Sql, name: str, value: str) -> None:
    await sql.run("INSERT OR REPLACE INTO notes VALUES (?, ?)", (name, value))
