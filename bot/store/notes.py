"""Small facts that the bot keeps about itself."""

from bot.store.sqlite.database import Sql


async def read(sql: Sql, name: str) -> str | None:
    return await sql.value("SELECT value FROM notes WHERE name = ?", (name,))


async def write(sql: Sql, name: str, value: str) -> None:
    await sql.run("INSERT OR REPLACE INTO notes VALUES (?, ?)", (name, value))
