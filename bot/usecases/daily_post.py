"""Setting up a server's daily post, and deciding when one is made."""

from typing import NamedTuple

from bot.model.daily_post import QUIET_DAYS, DailyPost, Schedule, Setting, Trouble
from bot.model.days import Calendar
from bot.model.posts import IN_A_DM, Place, Post, PostState
from bot.model.subjects import DailyPostStopped
from bot.model.time_zones import read_zone
from bot.store import daily_post as store
from bot.store import news, posts
from bot.store.sqlite.database import Sql
from bot.usecases.admin import Admin, introduce
from bot.usecases.services import Services
from engine.scoring.streaks import DAY

REDRAWS_A_SECOND = 5
"""The most daily posts whose scheduled edits are queued in one second.

Every server's post changes at midnight, and the edits of races must not wait behind them all.
"""


class Overview(NamedTuple):
    setting: Setting
    newest: DailyPost | None
    posted: Post | None
    """The `Post` that tracks the message of the newest daily post, if there is one."""
    next_at: float | None
    """When the next daily post is due. None while the post is off or nobody plays in the server."""
    bots_zone: str


async def setting(services: Services, admin: Admin) -> Setting:
    return await store.setting(services.database.read, admin.guild)


async def overview(services: Services, admin: Admin) -> Overview:
    chosen, now = await setting(services, admin), services.clock()
    newest = await store.newest(services.database.read, admin.guild)
    next_at = chosen.schedule.next_post(services.calendar, newest, now)
    coming = chosen.channel and not chosen.is_idle(services.calendar, newest)
    posted = await posts.find(services.database.read, newest.subject) if newest else None
    return Overview(chosen, newest, posted, next_at if coming else None, services.calendar.zone)


async def set_up(
    services: Services,
    admin: Admin,
    channel: int | None = None,
    hour: int | None = None,
    typed_zone: str | None = None,
) -> None:
    """Change the daily post's channel, hour or time zone. An argument of None keeps its old value.

    The channel gets a post at once, unless it already has the current one.
    """
    zone, calendar, now = typed_zone and read_zone(typed_zone), services.calendar, services.clock()
    async with services.database.write() as sql:
        await introduce(sql, admin)
        old = await store.setting(sql, admin.guild)
        schedule = Schedule(old.schedule.hour if hour is None else hour, zone or old.schedule.zone)
        # Even if nobody plays, the admin gets one post at the new time to check it by.
        next_day = calendar.date_at(schedule.on_day_of(calendar, now, days_later=1))
        played_on = max(old.played_on, next_day - QUIET_DAYS)
        new = Setting(channel or old.channel, schedule, None, played_on, old.admin)
        await store.save(sql, admin.guild, new)
        if new.channel:
            await _keep_or_replace_newest(sql, calendar, admin.guild, new.channel, schedule, now)


async def post_again(services: Services, admin: Admin, after: int) -> None:
    """Make a new daily post, to replace one whose message was deleted.

    `after` is the id of the server's newest daily post, or 0 if it has none. Nothing happens if
    there is a newer one, so a second press of the button makes no second post.
    """
    async with services.database.write() as sql:
        chosen = await store.setting(sql, admin.guild)
        newest = await store.newest(sql, admin.guild)
        if chosen.channel and (newest.id if newest else 0) == after:
            await _add(
                sql,
                services.calendar,
                admin.guild,
                chosen.channel,
                chosen.schedule,
                services.clock(),
            )


async def turn_off(services: Services, admin: Admin) -> None:
    async with services.database.write() as sql:
        await _stop(sql, services.calendar, admin.guild, None, services.clock())


async def ask_for_dm(services: Services, admin: Admin, on: bool) -> None:
    """Turn on or off the DM that tells this admin if the daily post stops working.

    Only one admin in a server gets the DM: the last who turned it on.
    """
    async with services.database.write() as sql:
        chosen = await store.setting(sql, admin.guild)
        if on and chosen.channel:
            await introduce(sql, admin)
            await store.save(sql, admin.guild, chosen._replace(admin=admin.id))
        elif chosen.admin == admin.id:
            await store.save(sql, admin.guild, chosen._replace(admin=None))


async def dismiss_trouble(services: Services, admin: Admin) -> None:
    async with services.database.write() as sql:
        await store.clear_trouble(sql, admin.guild)


async def is_kept(services: Services, daily_post: int) -> bool:
    return await store.load(services.database.read, daily_post) is not None


async def to_check(services: Services, now: float) -> list[int]:
    """Return the servers, on any shard, whose daily post may be due."""
    return await store.to_check(services.database.read, now)


async def next_due(services: Services, after: float) -> float | None:
    """Return when a server's daily post is next to be checked or redrawn, or None if never."""
    check = await store.next_check(services.database.read, after)
    redraw = await store.next_redraw(services.database.read)
    return min(filter(None, [check, redraw and max(redraw, after + 1)]), default=None)


async def make_if_due(services: Services, guild: int) -> None:
    calendar = services.calendar
    async with services.database.write() as sql:
        chosen, now = await store.setting(sql, guild), services.clock()
        if chosen.channel is None:
            return
        newest = await store.newest(sql, guild)
        if newest:
            newest = await _rescheduled(sql, calendar, newest, chosen.schedule, now)
        due = chosen.schedule.next_post(calendar, newest, now)
        if now < due:
            await store.set_check_time(sql, guild, due)
        elif chosen.is_idle(calendar, newest):
            await store.set_check_time(sql, guild, None)
        else:
            await _add(sql, calendar, guild, chosen.channel, chosen.schedule, now)


async def _rescheduled(
    sql: Sql, calendar: Calendar, newest: DailyPost, schedule: Schedule, now: float
) -> DailyPost:
    """Return the newest post with its times corrected and saved, if the clock or zone changed."""
    post = newest
    if post.made_at > now + DAY.total_seconds():
        # It was made by a clock that was far ahead, and serves as today's.
        post = post._replace(made_at=now, day=calendar.today(now))
    post = post._replace(newest_until=schedule.after(calendar, post.made_at, post.day))
    if post != newest:
        await store.update(sql, calendar, post, now)
    return post


async def give_up(services: Services, post: Post, trouble: Trouble, server: str) -> None:
    """Turn a server's daily post off because `post` cannot be sent, and DM the admin who asked.

    Does nothing if the daily post has moved to another channel since. `server` is the server's
    name.
    """
    guild, now = post.place.guild or 0, services.clock()
    async with services.database.write() as sql:
        chosen = await store.setting(sql, guild)
        if chosen.channel != post.place.channel:
            return
        await _stop(sql, services.calendar, guild, trouble, now)
        if chosen.admin:
            await posts.add(
                sql, DailyPostStopped(trouble, server), Place(IN_A_DM, None), now, chosen.admin
            )


async def redraw_some(services: Services) -> None:
    """Queue edits for a few of the daily posts whose content has changed with the time of day."""
    now = services.clock()
    if await store.to_redraw(services.database.read, now, 1):
        async with services.database.write() as sql:
            for post in await store.to_redraw(sql, now, REDRAWS_A_SECOND):
                await store.update(sql, services.calendar, post, now)
                if now < post.newest_until:
                    await news.choose(sql, post.guild, services.today)


async def discard_old(services: Services) -> None:
    async with services.database.write() as sql:
        await store.discard_unposted(sql)


async def _keep_or_replace_newest(
    sql: Sql, calendar: Calendar, guild: int, channel: int, schedule: Schedule, now: float
) -> None:
    newest = await store.newest(sql, guild)
    until = schedule.after(calendar, newest.made_at, newest.day) if newest else now
    posted = await posts.find(sql, newest.subject, channel) if newest else None
    if newest and posted and posted.state is not PostState.GONE and now < until:
        await store.update(sql, calendar, newest._replace(newest_until=until), now)
    else:
        await _add(sql, calendar, guild, channel, schedule, now)


async def _add(
    sql: Sql, calendar: Calendar, guild: int, channel: int, schedule: Schedule, now: float
) -> None:
    await _retire_newest(sql, calendar, guild, now)
    day = schedule.day_of_post(calendar, now)
    if day in calendar.closed:
        day = calendar.today(now)
    post = await store.add(sql, guild, channel, day, now, schedule.after(calendar, now, day))
    await store.update(sql, calendar, post, now)
    await store.set_check_time(sql, guild, post.newest_until)
    await news.choose(sql, guild, calendar.today(now))
    await posts.add(sql, post.subject, Place(channel, guild), now)


async def _stop(
    sql: Sql, calendar: Calendar, guild: int, trouble: Trouble | None, now: float
) -> None:
    chosen = await store.setting(sql, guild)
    await store.save(sql, guild, chosen._replace(channel=None, trouble=trouble, admin=None))
    await _retire_newest(sql, calendar, guild, now)


async def _retire_newest(sql: Sql, calendar: Calendar, guild: int, now: float) -> None:
    newest = await store.newest(sql, guild)
    if newest and now < newest.newest_until:
        await store.update(sql, calendar, newest._replace(newest_until=now), now)
