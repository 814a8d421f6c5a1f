"""A player's streak of days with a daily win, and when it would end."""

from datetime import date
from functools import partial
from typing import NamedTuple

from bot.model.days import Calendar
from bot.store import daily, player_records
from bot.store.sqlite.database import Sql
from engine.scoring.streaks import DAY, Streak, streaks


class StreakNow(NamedTuple):
    length: int = 0
    best: int = 0
    ends_at: float | None = None
    """When the streak ends unless the player wins another daily. None if there is no streak."""
    kept_today: bool = False
    missed_yesterday: bool = False
    """Whether the player missed yesterday, and the streak survives only because that is forgiven.
    """


async def streak_of(sql: Sql, calendar: Calendar, player: int, now: float) -> StreakNow:
    today = calendar.today(now)
    history = await _history(sql, calendar, player, until=today)
    if not history:
        return StreakNow()
    latest, best = history[-1], max(each.length for each in history)
    ends_at = calendar.ends(latest.last_chance)
    # A daily that was begun in time can still be won after midnight.
    if await daily.unfinished(sql, player, latest.last_chance):
        ends_at = calendar.closes(latest.last_chance)
    if now >= ends_at:
        return StreakNow(best=best)
    missed = latest.last_day < today - DAY and today == latest.last_chance
    return StreakNow(latest.length, best, ends_at, latest.last_day == today, missed)


async def length_on(sql: Sql, calendar: Calendar, player: int, day: date) -> int:
    """Return the length of the player's streak on `day`, or 0 if they won no daily that day."""
    history = await _history(sql, calendar, player, until=day)
    return history[-1].length if history and history[-1].last_day == day else 0


async def _history(sql: Sql, calendar: Calendar, player: int, until: date) -> list[Streak]:
    days = await player_records.streak_days(sql, player)
    return streaks((day for day in days if day <= until), partial(calendar.is_excused, until=until))
