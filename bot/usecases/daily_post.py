"""Setting up a server's daily post, and deciding when one is made."""

from datetime import timedelta
from typing import NamedTuple

from bot.model.daily_post import QUIET_DAYS, DailyPost, Schedule, Setting, Trouble
from bot.model.days import day_of
from bot.model.time_zones import read_zone
from bot.store import daily_post as store
from bot.store.sqlite.database import Sql
from bot.usecases.admin import Admin, introduce
from bot.usecases.services import Services

KEPT = timedelta(days=7)
"""For this long, a post that is final still follows a bar, a void win or an erasure."""
FIRST_RETRY = 300
REDRAWS_A_SECOND = 5
"""Every server's post changes at midnight, and the edits of races must not queue behind them."""


class Overview(NamedTuple):
    setting: Setting
    newest: DailyPost | None
    next_at: float | None
    """None while the post is off, or the server is idle."""


async def setting(services: Services, admin: Admin) -> Setting:
    return await store.setting(services.database.read, admin.guild)


async def overview(services: Services, admin: Admin) -> Overview:
    chosen, now = await setting(services, admin), services.clock()
    newest = await store.newest(services.database.read, admin.guild)
    next_at = chosen.schedule.next_post(newest.made_at if newest else 0, now)
    coming = chosen.channel and not chosen.is_idle(now)
    return Overview(chosen, newest, next_at if coming else None)


async def set_up(
    services: Services,
    admin: Admin,
    channel: int | None = None,
    hour: int | None = None,
    typed_zone: str | None = None,
) -> None:
    """Change what is given. The channel gets a post at once, unless it has had today's."""
    zone, now = typed_zone and read_zone(typed_zone), services.clock()
    async with services.database.write() as sql:
        await introduce(sql, admin)
        old = await store.setting(sql, admin.guild)
        schedule = Schedule(old.schedule.hour if hour is None else hour, zone or old.schedule.zone)
        # Even if nobody plays, the admin gets one post at the new time to check it by.
        played_on = max(old.played_on, day_of(schedule.on_day_of(now, days_later=1)) - QUIET_DAYS)
        new = Setting(channel or old.channel, schedule, None, played_on)
        await store.save(sql, admin.guild, new, admin.id if new.channel else None)
        if new.channel:
            await _keep_or_replace_newest(sql, admin.guild, new.channel, schedule, now)


async def post_again(services: Services, admin: Admin, after: int) -> None:
    """Follow a post with another, for when it was deleted. A second press does nothing."""
    async with services.database.write() as sql:
        chosen = await store.setting(sql, admin.guild)
        newest = await store.newest(sql, admin.guild)
        if chosen.channel and (newest.id if newest else 0) == after:
            await _add(sql, admin.guild, chosen.channel, chosen.schedule, services.clock())


async def turn_off(services: Services, admin: Admin) -> None:
    async with services.database.write() as sql:
        await _stop(sql, admin.guild, None, services.clock())


async def dismiss_trouble(services: Services, admin: Admin) -> None:
    async with services.database.write() as sql:
        await store.clear_trouble(sql, admin.guild)


async def to_check(services: Services, now: float) -> list[int]:
    """The servers, of any shard, whose post may be due."""
    return await store.to_check(services.database.read, now)


async def next_due(services: Services, after: float) -> float | None:
    """When a server is next to be checked, or a post to be redrawn."""
    check = await store.next_check(services.database.read, after)
    redraw = await store.next_redraw(services.database.read)
    return min(filter(None, [check, redraw and max(redraw, after + 1)]), default=None)


async def to_send(services: Services, guild: int) -> DailyPost | None:
    """The server's post, if one is due. It stays due until it has been `sent`."""
    async with services.database.write() as sql:
        chosen, now = await store.setting(sql, guild), services.clock()
        if chosen.channel is None:
            return None
        newest = await store.newest(sql, guild)
        if newest and not newest.sent and now < newest.newest_until:
            return newest
        due = chosen.schedule.next_post(newest.made_at if newest else 0, now)
        if due <= now and not chosen.is_idle(now):
            return await _add(sql, guild, chosen.channel, chosen.schedule, now)
        await store.set_check_time(sql, guild, None if due <= now else due)
        return None


async def sent(services: Services, post: DailyPost) -> None:
    """The message is edited once more, since someone may have played while it was on its way."""
    async with services.database.write() as sql:
        if current := await store.load(sql, post.id):
            await store.update(sql, current._replace(sent=True), services.clock())
            if await store.newest(sql, post.guild) == current._replace(sent=True):
                await store.set_check_time(sql, post.guild, current.newest_until)


async def try_later(services: Services, post: DailyPost) -> None:
    """Each wait is as long as all before it."""
    now = services.clock()
    again = min(now + max(FIRST_RETRY, now - post.made_at), post.newest_until)
    async with services.database.write() as sql:
        if await store.newest(sql, post.guild) == post:
            await store.set_check_time(sql, post.guild, again)


async def give_up(services: Services, post: DailyPost, trouble: Trouble) -> int | None:
    """Turn the server's post off, unless it has been moved since. Gives the admin to tell."""
    async with services.database.write() as sql:
        if (await store.setting(sql, post.guild)).channel != post.channel:
            return None
        admin = await store.admin_of(sql, post.guild)
        await _stop(sql, post.guild, trouble, services.clock())
        return admin


async def redraw_some(services: Services) -> bool:
    """Have posts edited that the clock has changed. Whether there were any."""
    now = services.clock()
    if not await store.to_redraw(services.database.read, now, 1):
        return False
    async with services.database.write() as sql:
        for post in await store.to_redraw(sql, now, REDRAWS_A_SECOND):
            await store.update(sql, post, now)
    return True


async def discard_old(services: Services) -> None:
    async with services.database.write() as sql:
        await store.discard_older(sql, services.clock() - KEPT.total_seconds())


async def _keep_or_replace_newest(
    sql: Sql, guild: int, channel: int, schedule: Schedule, now: float
) -> None:
    newest = await store.newest(sql, guild)
    until = schedule.on_day_of(newest.made_at, days_later=1) if newest else now
    if newest and newest.channel == channel and now < until:
        await store.update(sql, newest._replace(newest_until=until), now)
    else:
        await _add(sql, guild, channel, schedule, now)


async def _add(sql: Sql, guild: int, channel: int, schedule: Schedule, now: float) -> DailyPost:
    await _retire_newest(sql, guild, now)
    await store.set_check_time(sql, guild, now)
    return await store.add(sql, guild, channel, now, schedule.on_day_of(now, days_later=1))


async def _stop(sql: Sql, guild: int, trouble: Trouble | None, now: float) -> None:
    chosen = await store.setting(sql, guild)
    await store.save(sql, guild, chosen._replace(channel=None, trouble=trouble), None)
    await _retire_newest(sql, guild, now)


async def _retire_newest(sql: Sql, guild: int, now: float) -> None:
    newest = await store.newest(sql, guild)
    if newest and now < newest.newest_until:
        await store.update(sql, newest._replace(newest_until=now), now)
