"""A day has three deals and a puzzle. This says when it begins, and when its ranking closes."""

from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta

from bot.model.time_zones import zone_named
from engine.scoring.streaks import DAY

GRACE = timedelta(hours=2)
"""How long a day's ranking stays open after midnight."""
LAST_HOUR = 3600
PUZZLE = "puzzle"
"""The key of the day's puzzle. Each of its deals has its solitaire's key. A save format."""


@dataclass
class Calendar:
    """The bot's days, which turn at midnight in its time zone.

    It remembers the days that it has lived through, since the clock or the zone may be changed.
    """

    zone: str = "UTC"
    opened: set[date] = field(default_factory=set)
    closed: set[date] = field(default_factory=set)
    """A day that has closed never opens again."""
    seen_out: set[date] = field(default_factory=set)
    """The days in whose last hour the bot was running."""

    def date_at(self, moment: float) -> date:
        return datetime.fromtimestamp(moment, zone_named(self.zone)).date()

    def today(self, now: float) -> date:
        """The day whose deals are given out. If the date's own has closed, the next opens early."""
        day = self.date_at(now)
        while day in self.closed:
            day += DAY
        return day

    def opens(self, day: date) -> float:
        return datetime.combine(day, time(), zone_named(self.zone)).timestamp()

    def ends(self, day: date) -> float:
        """When the next day's deals come."""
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
        """Whether a day was skipped or cut short, so that missing it does not harm a streak.

        No day after `until` is, though a clock that was far ahead may have skipped it.
        """
        is_past = day in self.closed or day not in self.opened
        if day in self.seen_out or not is_past:
            return False
        return bool(self.opened) and min(self.opened) <= day <= min(until, max(self.opened))

    def advance(self, now: float) -> None:
        """Note what has opened and closed by now."""
        today = self.today(now)
        self.opened.add(today)
        self.closed |= {day for day in self.opened - self.closed if now >= self.closes(day)}
        if now >= self.ends(today) - LAST_HOUR:
            self.seen_out.add(today)

    def next_change(self, now: float) -> float:
        """When `advance` next has something to note."""
        today = self.today(now)
        moments = self.closes(today - DAY), self.ends(today) - LAST_HOUR, self.ends(today)
        return min(moment for moment in moments if moment > now)


def moment(at: float, style: str) -> str:
    """A time that Discord writes in each reader's own language and time zone."""
    return f"<t:{at:.0f}:{style}>"
