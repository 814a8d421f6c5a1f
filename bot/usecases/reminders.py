"""Reminding a player who asked for it, once, on the last day that can save their streak."""

from datetime import date
from typing import NamedTuple

from bot.model.days import GRACE, closes, day_of, last_closed, opens
from bot.store import reminders as store
from bot.usecases.services import Services
from bot.usecases.streaks import streak_of
from engine.scoring.streaks import DAY

HOUR = 3600
EARLIEST = GRACE.total_seconds()
"""Seconds into the day. Before this, the previous day's deal can still be won."""
LATEST = 21 * HOUR
"""Which leaves three hours to play."""
RETRY = HOUR


class Reminder(NamedTuple):
    player: int
    length: int
    ends_at: float


async def next_due(services: Services) -> float | None:
    first = await store.first(services.database.read)
    return first[1] if first else None


async def claim_next(services: Services) -> Reminder | None:
    """Look at the player who is due first. Gives their reminder, if this process is to send one.

    The claim is saved before the reminder is sent, so a crash can lose one but never repeat one.
    """
    database, now = services.database, services.clock()
    first = await store.first(database.read)
    if first is None or now < first[1]:
        return None
    player, due = first
    streak = await streak_of(database.report, player, now)
    reminder, look_again = None, closes(last_closed(now) + DAY)
    if streak.ends_at:
        last_day = day_of(streak.ends_at - EARLIEST - 1)
        send_at = _time_to_remind(last_day, await store.last_daily_at(database.read, player))
        if now < send_at:
            look_again = send_at
        elif day_of(now) == last_day:
            reminder = Reminder(player, streak.length, opens(last_day + DAY))
    async with database.write() as sql:
        return reminder if await store.put_off(sql, player, due, look_again) else None


async def try_later(services: Services, reminder: Reminder) -> None:
    """For a reminder that was certainly not delivered."""
    claimed_until = reminder.ends_at + EARLIEST
    async with services.database.write() as sql:
        await store.put_off(sql, reminder.player, claimed_until, services.clock() + RETRY)


async def give_up(services: Services, reminder: Reminder) -> None:
    """Discord bans a bot that keeps knocking, so closed DMs turn the setting off."""
    async with services.database.write() as sql:
        await store.note_refusal(sql, reminder.player)


async def was_refused(services: Services, player: int) -> bool:
    return await store.was_refused(services.database.read, player)


def _time_to_remind(day: date, last_daily_at: float | None) -> float:
    """The player's time zone is unknown, so this goes by when they last played."""
    usual = LATEST if last_daily_at is None else last_daily_at % DAY.total_seconds() + HOUR
    return opens(day) + min(max(usual, EARLIEST), LATEST)
