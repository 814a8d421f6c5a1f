"""When a server's daily post is made, and which day it shows as time passes.

A server's day begins at its own hour, but the deals change at midnight in UTC. So the newest post
always shows the deals that are open. When the next post is due, it goes back to its own day,
and stays in the channel as that day's results.
"""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from enum import StrEnum
from typing import NamedTuple

from bot.model.days import GRACE, closes, day_of, opens
from bot.model.subjects import DaysPost
from bot.model.time_zones import zone_named
from engine.scoring.streaks import DAY

QUIET_DAYS = timedelta(days=2)
"""How long posts go on after a server last played, which is as long as its streak can be saved."""


class Trouble(StrEnum):
    """Why a server's daily post stopped. The values are a save format."""

    NO_CHANNEL = "channel"
    NO_PERMISSION = "permission"


class Schedule(NamedTuple):
    hour: int | None = None
    """Until an admin chooses one, the post comes when the previous day's ranking closes."""
    zone: str = "UTC"

    def on_day_of(self, moment: float, days_later: int = 0) -> float:
        """The time of the post on the server's own day. An hour that is skipped comes late."""
        return self._time_of_post(moment, days_later).timestamp()

    def day_of_post(self, made_at: float) -> date:
        """By standard time, so that no day is skipped or repeated when the clocks change."""
        due = self._time_of_post(made_at)
        if made_at < due.timestamp():
            return day_of(made_at)
        summer = due.dst() or timedelta()
        return day_of(max(due.timestamp() + summer.total_seconds(), made_at))

    def after(self, made_at: float, day: date) -> float:
        """When the post after that of `day` is due: tomorrow, unless that would skip a day."""
        tomorrow = self.on_day_of(made_at, days_later=1)
        return self.on_day_of(made_at) if self.day_of_post(tomorrow) > day + DAY else tomorrow

    def next_post(self, newest: "DailyPost | None", now: float) -> float:
        """A post that was missed is made later on the same day, and never before its hour."""
        due = self.after(newest.made_at, newest.day) if newest else 0
        return max(due, self.on_day_of(now))

    def _time_of_post(self, moment: float, days_later: int = 0) -> datetime:
        zone: tzinfo = UTC if self.hour is None else zone_named(self.zone)
        hour = GRACE.seconds // 3600 if self.hour is None else self.hour
        day = datetime.fromtimestamp(moment, zone).date() + days_later * DAY
        return datetime.combine(day, time(hour), zone)


class Setting(NamedTuple):
    channel: int | None = None
    schedule: Schedule = Schedule()
    trouble: Trouble | None = None
    played_on: date = date.min
    admin: int | None = None
    """Who has asked for a DM if the posts stop."""

    def is_idle(self, newest: "DailyPost | None") -> bool:
        """Whether its last posts found no player. Days on which the bot was off do not count."""
        return newest is not None and day_of(newest.made_at) - self.played_on >= QUIET_DAYS


class DailyPost(NamedTuple):
    id: int
    guild: int
    channel: int
    made_at: float
    newest_until: float
    day: date

    @property
    def subject(self) -> DaysPost:
        return DaysPost(self.id)

    def day_shown(self, now: float) -> date:
        if now < self.newest_until:
            return day_of(now)
        # It may have been turned off or replaced before its own day began.
        return min(self.day, day_of(self.newest_until))

    def next_redraw(self, now: float) -> float | None:
        """When the clock alone next changes what the post says. None once it is final."""
        day = self.day_shown(now)
        moments = [closes(day - DAY), opens(day + DAY), closes(day), self.newest_until]
        return min((moment for moment in moments if moment > now), default=None)
