"""The calendar of the dailies: when each day begins and ends, and when its ranking closes."""

from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta

from bot.model.time_zones import zone_named
from engine.scoring.streaks import DAY

GRACE = timedelta(hours=2)
"""How long a day's ranking stays open after midnight."""
LAST_HOUR = 3600
PUZZLE = "puzzle"
"""The key that identifies the Daily Puzzle among a day's dailies. It is stored: do not change it.

Each daily deal is identified by the key of its solitaire.
"""


@dataclass
class Calendar:
    """The bot's days, which change at midnight in its time zone.

    It records which days have opened and closed, since the clock or the zone may be changed.
    """

    zone: str = "UTC"
    opened: set[date] = field(default_factory=set)
    closed: set[date] = field(default_factory=set)
    """The days whose ranking has closed. Such a day never opens again."""
    ran_to_the_end: set[date] = field(default_factory=set)
    """The days in whose last hour the bot was running."""

    def date_at(self, moment: float) -> date:
        return datetime.fromtimestamp(moment, zone_named(self.zone)).date()

    def today(self, now: float) -> date:
        """Return the day whose dailies are offered at `now`.

        That is the current date, unless it has closed already, as after the clock is set back. Then
        it is the next date that has not closed.
        """
        day = self.date_at(now)
        while day in self.closed:
            day += DAY
        return day

    def opens(self, day: date) -> float:
        return datetime.combine(day, time(), zone_named(self.zone)).timestamp()

    def ends(self, day: date) -> float:
        """Return the midnight at the end of `day`, when the next day's deals open."""
        return self.opens(day + DAY)

    def closes(self, day: date) -> float:
        return self.ends(day) + GRACE.total_seconds()

    def is_ranked(self, day: date, now: float) -> bool:
        """Whether the day's ranking is still open."""
        return day not in self.closed and now < self.closes(day)

    def last_closed(self, now: float) -> date:
        """The latest day before today whose ranking has closed."""
        yesterday = self.today(now) - DAY
        return yesterday - DAY if self.is_ranked(yesterday, now) else yesterday

    def last_month(self, now: float) -> date:
        """The first day of the latest month whose ranking has closed."""
        still_open = self.last_closed(now) + DAY
        return (still_open.replace(day=1) - DAY).replace(day=1)

    def is_excused(self, day: date, until: date) -> bool:
        """Whether missing `day` does not harm a streak, because the bot skipped it or cut it short.

        That is a past day in whose last hour the bot was not running. A day after `until` is never
        excused, although a clock that was far ahead may have skipped it.
        """
        is_past = day in self.closed or day not in self.opened
        if day in self.ran_to_the_end or not is_past:
            return False
        return bool(self.opened) and min(self.opened) <= day <= min(until, max(self.opened))

    def advance(self, now: float) -> None:
        """Record the days that have opened, closed or reached their last hour by `now`."""
        today = self.today(now)
        self.opened.add(today)
        self.closed |= {day for day in self.opened - self.closed if now >= self.closes(day)}
        if now >= self.ends(today) - LAST_HOUR:
            self.ran_to_the_end.add(today)

    def next_change(self, now: float) -> float:
        """Return the next time at which `advance` has something to record."""
        today = self.today(now)
        moments = self.closes(today - DAY), self.ends(today) - LAST_HOUR, self.ends(today)
        return min(moment for moment in moments if moment > now)


def moment(at: float, style: str) -> str:
    """Return Discord's timestamp markup, which each reader sees in their own language and zone."""
    return f"<t:{at:.0f}:{style}>"
