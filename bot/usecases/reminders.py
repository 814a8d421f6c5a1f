"""Reminding a player who asked for it, once, on the last day that can save their streak."""

from datetime import date
from typing import NamedTuple

from bot.model.days import GRACE, closes, day_of, last_closed, opens
from bot.model.posts import IN_A_DM, Place
from bot.model.subjects import StreakReminder
from bot.store import players, posts
from bot.store import reminders as store
from bot.usecases.services import Services
from bot.usecases.streaks import streak_of
from engine.scoring.streaks import DAY

HOUR = 3600
EARLIEST = GRACE.total_seconds()
"""Seconds into the day. Before this, the previous day's deal can still be won."""
LATEST = 21 * HOUR
"""Which leaves three hours to play."""


class Reminder(NamedTuple):
    length: int
    ends_at: float


async def next_due(services: Services) -> float | None:
    first = await store.first(services.database.read)
    return first[1] if first else None


async def consider_next(services: Services) -> None:
    """Look at the player who is due first, and have their reminder sent if it is time."""
    database, now = services.database, services.clock()
    first = await store.first(database.read)
    if first is None or now < first[1]:
        return
    player, due = first
    streak = await streak_of(database.report, player, now)
    is_time, look_again = False, closes(last_closed(now) + DAY)
    if streak.ends_at:
        last_day = _last_day(streak.ends_at)
        send_at = _time_to_remind(last_day, await store.last_daily_at(database.read, player))
        if now < send_at:
            look_again = send_at
        else:
            is_time = day_of(now) == last_day
    async with database.write() as sql:
        if await store.put_off(sql, player, due, look_again) and is_time:
            await posts.add(sql, StreakReminder(day_of(now)), Place(IN_A_DM, None), now, player)


async def still_true(services: Services, player: int, day: date) -> Reminder | None:
    """The reminder for that day, unless the player has won since, or no longer wants it."""
    sql, now = services.database.report, services.clock()
    streak = await streak_of(sql, player, now)
    is_at_stake = streak.ends_at and _last_day(streak.ends_at) == day == day_of(now)
    is_wanted = (await players.settings(sql, player)).reminder
    return Reminder(streak.length, opens(day + DAY)) if is_at_stake and is_wanted else None


async def give_up(services: Services, player: int) -> None:
    """Discord bans a bot that keeps knocking, so closed DMs turn the setting off."""
    async with services.database.write() as sql:
        await store.note_refusal(sql, player)


async def was_refused(services: Services, player: int) -> bool:
    return await store.was_refused(services.database.read, player)


def _last_day(streak_ends_at: float) -> date:
    return day_of(streak_ends_at - EARLIEST - 1)


def _time_to_remind(day: date, last_daily_at: float | None) -> float:
    """The player's time zone is unknown, so this goes by when they last played."""
    usual = LATEST if last_daily_at is None else last_daily_at % DAY.total_seconds() + HOUR
    return opens(day) + min(max(usual, EARLIEST), LATEST)
