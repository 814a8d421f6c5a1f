"""The days on which a player won a practice game, or solved a rated puzzle, in a server."""

from datetime import date

from bot.store.sqlite.database import Sql


async def add(sql: Sql, guild: int | None, day: date, player: int) -> None:
    """Record that a player won a practice game or solved a rated puzzle in a server on `day`.

    Does nothing if `guild` is None, or the player is not stored as a member of that server.
    """
    await sql.run(
        "INSERT OR IGNORE INTO practice_days"
        " SELECT guild, ?, player FROM members WHERE guild = ? AND player = ?",
        (day.isoformat(), guild, player),
    )
