"""Each player's own row: their name and their settings."""

from bot.model.settings import Settings
from bot.store.sqlite.database import Row, Sql

SETTINGS_COLUMNS = ", ".join(f"players.{name} AS wants_{name}" for name in Settings._fields)


def settings_in(row: Row) -> Settings:
    return Settings(*(bool(row[f"wants_{name}"]) for name in Settings._fields))


async def settings(sql: Sql, player: int) -> Settings:
    row = await sql.row(f"SELECT {SETTINGS_COLUMNS} FROM players WHERE id = ?", (player,))
    return settings_in(row) if row else Settings()


async def save_settings(sql: Sql, player: int, chosen: Settings) -> None:
    assignments = ", ".join(f"{name} = ?" for name in Settings._fields)
    await sql.run(f"UPDATE players SET {assignments} WHERE id = ?", (*chosen, player))


async def remember(sql: Sql, player: int, name: str, locale: str | None = None) -> None:
    """Insert a player's row, or update the name if the row exists."""
    await sql.run(
        "INSERT INTO players (id, name, locale, token) VALUES (?, ?, ?, random())"
        " ON CONFLICT DO UPDATE SET name = excluded.name",
        (player, name, locale),
    )
