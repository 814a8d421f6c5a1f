"""The languages that players and servers have chosen."""

from typing import NamedTuple

from bot.store.sqlite.database import Sql


class PlayersLanguage(NamedTuple):
    chosen: str | None
    last_seen: str | None
    """The language of the player's Discord client, when it was last seen."""


async def of_player(sql: Sql, player: int) -> PlayersLanguage | None:
    row = await sql.row("SELECT language, locale FROM players WHERE id = ?", (player,))
    return PlayersLanguage(*row) if row else None


async def note_locale(sql: Sql, player: int, locale: str | None) -> None:
    await sql.run("UPDATE players SET locale = ? WHERE id = ?", (locale, player))


async def choose_for_player(sql: Sql, player: int, code: str | None) -> None:
    await sql.run("UPDATE players SET language = ? WHERE id = ?", (code, player))


async def of_server(sql: Sql, guild: int) -> str | None:
    row = await sql.row("SELECT language FROM servers WHERE id = ?", (guild,))
    return row[0] if row else None


async def choose_for_server(sql: Sql, guild: int, code: str | None) -> None:
    await sql.run("UPDATE servers SET language = ? WHERE id = ?", (code, guild))
