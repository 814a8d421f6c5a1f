"""The one post a day that a server may ask for."""

from datetime import date

from bot.model.days import day_of, last_closed
from bot.store import announcements
from bot.store.announcements import Setting, Trouble
from bot.usecases.admin import Admin, introduce
from bot.usecases.services import Services
from engine.streaks import DAY


async def setting(services: Services, admin: Admin) -> Setting:
    return await announcements.setting(services.database.read, admin.guild)


async def choose_channel(services: Services, admin: Admin, channel: int | None) -> None:
    async with services.database.write() as sql:
        await introduce(sql, admin)
        contact, after = channel and admin.id, last_closed(services.clock())
        await announcements.choose(sql, admin.guild, channel, contact, after)


async def due(services: Services) -> tuple[date, list[int]]:
    """Yesterday, and the servers that are waiting for its podium."""
    now = services.clock()
    yesterday = day_of(now) - DAY
    if last_closed(now) != yesterday:
        return yesterday, []
    return yesterday, await announcements.due(services.database.report, yesterday)


async def claim(services: Services, guild: int, day: date) -> int | None:
    """The channel, if this process is the one to post.

    The claim is saved before the post is sent, so a crash can lose a post but never repeat one.
    """
    async with services.database.write() as sql:
        return await announcements.claim(sql, guild, day)


async def try_later(services: Services, guild: int, day: date) -> None:
    async with services.database.write() as sql:
        await announcements.release(sql, guild, day)


async def give_up(services: Services, guild: int, channel: int, trouble: Trouble) -> int | None:
    """Turn the server's announcements off, and name the admin to tell."""
    async with services.database.write() as sql:
        return await announcements.stop(sql, guild, channel, trouble)
