"""Small facts that the bot keeps about itself."""

from bot.store.sqlite.database import Sql


async def read(sql: Sql, name: str) -> str | None:
    row = await sql.row("SELECT value FROM notes WHERE name = ?", (name,))
    return row["value"] if row else None


async def write(sql: Sql, name: str, value: str) -> None:
    await sql.run("INSERT OR REPLACE INTO notes VALUES (?, ?)", (name, value))
