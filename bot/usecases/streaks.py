"""A player's streak, and when it would end."""

from datetime import date
from typing import NamedTuple

from bot.model.days import closes, day_of, opens
from bot.store import daily, player_records
from bot.store.sqlite.database import Sql
from engine.scoring.streaks import DAY, streaks


class StreakNow(NamedTuple):
    length: int = 0
    best: int = 0
    ends_at: float | None = None
    """When it ends unless there is another win. None without a streak."""
    kept_today: bool = False
    missed_yesterday: bool = False
    """The streak stands only because that day is forgiven."""


async def streak_of(sql: Sql, player: int, now: float) -> StreakNow:
    history = streaks(await player_records.streak_days(sql, player))
    if not history:
        return StreakNow()
    latest, best, today = history[-1], max(each.length for each in history), day_of(now)
    ends_at = opens(latest.last_chance + DAY)
    # A daily that was begun in time can still be won after midnight.
    if await daily.unfinished(sql, player, latest.last_chance):
        ends_at = closes(latest.last_chance)
    if now >= ends_at:
        return StreakNow(best=best)
    missed = latest.last_day < today - DAY and today == latest.last_chance
    return StreakNow(latest.length, best, ends_at, latest.last_day == today, missed)


async def length_on(sql: Sql, player: int, day: date) -> int:
    """How long the streak was on a day with a win; 0 for any other day."""
    history = streaks(await player_records.streak_days(sql, player))
    return next((each.length for each in history if each.last_day == day), 0)
