"""Where each server's daily post goes, and whether today's has gone."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from bot.store.sqlite.database import Sql


class Trouble(StrEnum):
    """Why announcements stopped. The values are a save format."""

    NO_CHANNEL = "channel"
    NO_PERMISSION = "permission"


class Setting(NamedTuple):
    channel: int | None = None
    trouble: Trouble | None = None


async def setting(sql: Sql, guild: int) -> Setting:
    row = await sql.row("SELECT channel, trouble FROM servers WHERE id = ?", (guild,))
    return Setting(row["channel"], row["trouble"] and Trouble(row["trouble"])) if row else Setting()


async def choose(sql: Sql, guild: int, channel: int | None, admin: int | None, after: date) -> None:
    """The first podium to be posted is that of the day following `after`."""
    await sql.run(
        "UPDATE servers SET channel = ?, admin = ?, trouble = NULL, announced = max(announced, ?)"
        " WHERE id = ?",
        (channel, admin, after.isoformat(), guild),
    )


async def due(sql: Sql, day: date) -> list[int]:
    where = "channel IS NOT NULL AND announced < ?"
    return [row[0] for row in await sql.rows(f"SELECT id FROM servers WHERE {where}", (str(day),))]


async def claim(sql: Sql, guild: int, day: date) -> int | None:
    """The channel to post in, for the one caller that is to post this day's podium."""
    row = await sql.row(
        "UPDATE servers SET announced = :day"
        " WHERE id = :guild AND channel IS NOT NULL AND announced < :day RETURNING channel",
        {"guild": guild, "day": day.isoformat()},
    )
    return row["channel"] if row else None


async def release(sql: Sql, guild: int, day: date) -> None:
    await sql.run(
        "UPDATE servers SET announced = date(announced, '-1 day') WHERE id = ? AND announced = ?",
        (guild, day.isoformat()),
    )


async def stop(sql: Sql, guild: int, channel: int, trouble: Trouble) -> int | None:
    """Turn announcements off, unless they have been moved. Gives the admin who set them up."""
    where, values = "WHERE id = ? AND channel = ?", (guild, channel)
    row = await sql.row(f"SELECT admin FROM servers {where}", values)
    await sql.run(
        f"UPDATE servers SET channel = NULL, admin = NULL, trouble = ? {where}", (trouble, *values)
    )
    return row["admin"] if row else None
