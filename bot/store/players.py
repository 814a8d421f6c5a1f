"""Players' names."""

from bot.store.sqlite.database import Sql


async def remember(sql: Sql, player: int, name: str) -> None:
    await sql.run(
        "INSERT INTO players (id, name) VALUES (?, ?)"
        " ON CONFLICT DO UPDATE SET name = excluded.name",
        (player, name),
    )
