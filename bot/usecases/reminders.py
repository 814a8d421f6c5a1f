"""Streak reminders: one DM to a player who opted in, on the last day to save their streak."""

from datetime import date
from typing import NamedTuple

from bot.model.days import GRACE, Calendar
from bot.model.posts import IN_A_DM, Place
from bot.model.subjects import StreakReminder
from bot.store import players, posts
from bot.store import reminders as store
from bot.usecases.services import Services
from bot.usecases.streaks import streak_of
from engine.scoring.streaks import DAY

HOUR = 3600
EARLIEST = GRACE.total_seconds()
"""The earliest time to send a reminder, in seconds after midnight.

Until then, the previous day's deal can still be won.
"""
LATEST = 21 * HOUR
"""The latest time to schedule a reminder, in seconds after midnight. It leaves 3 hours to play."""


class Reminder(NamedTuple):
    length: int
    ends_at: float


async def next_due(services: Services) -> float | None:
    first = await store.first(services.database.read)
    return first[1] if first else None


async def consider_next(services: Services) -> None:
    """Check the streak of the player who is due first, and queue their reminder if it is time."""
    database, calendar, now = services.database, services.calendar, services.clock()
    first = await store.first(database.read)
    if first is None or now < first[1]:
        return
    player, due = first
    streak = await streak_of(database.report, calendar, player, now)
    is_time, next_check = False, calendar.closes(calendar.last_closed(now) + DAY)
    if streak.ends_at:
        last_day = _last_day(calendar, streak.ends_at)
        last_daily_at = await store.last_daily_at(database.read, player)
        send_at = _time_to_remind(calendar, last_day, last_daily_at)
        if now < send_at:
            next_check = send_at
        else:
            is_time = services.today == last_day
    async with database.write() as sql:
        if await store.reschedule(sql, player, due, next_check) and is_time:
            await posts.add(sql, StreakReminder(services.today), Place(IN_A_DM, None), now, player)


async def still_true(services: Services, player: int, day: date) -> Reminder | None:
    """Return what a queued reminder for `day` should say, or None if it should no longer be sent.

    It should not if the player has won since, has turned reminders off, or the day is over.
    """
    sql, calendar = services.database.report, services.calendar
    streak = await streak_of(sql, calendar, player, services.clock())
    is_at_stake = streak.ends_at and _last_day(calendar, streak.ends_at) == day == services.today
    is_wanted = (await players.settings(sql, player)).reminder
    return Reminder(streak.length, calendar.ends(day)) if is_at_stake and is_wanted else None


async def give_up(services: Services, player: int) -> None:
    """Turn a player's reminders off because Discord refused the DM.

    Discord bans a bot that keeps sending requests that are refused.
    """
    async with services.database.write() as sql:
        await store.note_refusal(sql, player)


async def was_refused(services: Services, player: int) -> bool:
    return await store.was_refused(services.database.read, player)


def _last_day(calendar: Calendar, streak_ends_at: float) -> date:
    return calendar.date_at(streak_ends_at - EARLIEST - 1)


def _time_to_remind(calendar: Calendar, day: date, last_daily_at: float | None) -> float:
    """Return when to send a reminder on `day`: an hour after the time of day of the last daily.

    The player's time zone is unknown, so the time at which they last began a daily stands in for
    it. The result is kept between `EARLIEST` and `LATEST`.
    """
    usual: float = LATEST
    if last_daily_at is not None:
        usual = last_daily_at - calendar.opens(calendar.date_at(last_daily_at)) + HOUR
    return calendar.opens(day) + min(max(usual, EARLIEST), LATEST)
