"""When a server's daily post is made, and which day it shows as time passes.

Each server gets its post at its own hour, but the deals change at the bot's midnight. So the newest
post always shows the deals that are open now. When the next post is due, the older one switches
back to the day that it was made for, and stays in the channel as that day's results.
"""

from datetime import date, datetime, time, timedelta
from enum import StrEnum
from itertools import count
from typing import NamedTuple

from bot.model.days import GRACE, Calendar
from bot.model.subjects import DaysPost
from bot.model.time_zones import zone_named
from engine.scoring.streaks import DAY

USUAL_HOUR = GRACE.seconds // 3600
QUIET_DAYS = timedelta(days=2)
"""How long daily posts continue after the last play in a server.

This is as long as the server's streak can still be saved.
"""


class Trouble(StrEnum):
    """Why a server's daily post stopped. The values are stored, so they must not change."""

    NO_CHANNEL = "channel"
    NO_PERMISSION = "permission"


class Schedule(NamedTuple):
    hour: int | None = None
    """The hour of the post, from 0 to 23. If None, it comes when yesterday's ranking closes."""
    zone: str | None = None
    """The time zone of `hour`, or None for the bot's own zone."""

    def on_day_of(self, calendar: Calendar, moment: float, days_later: int = 0) -> float:
        """Return the time at which the post is due on the server's local date at `moment`.

        `days_later` moves that date on. If a change of the clocks skips the hour, the post comes
        later.
        """
        return self._time_of_post(calendar, moment, days_later).timestamp()

    def day_of_post(self, calendar: Calendar, made_at: float) -> date:
        """Return the day that a post made at `made_at` is for, and whose results it keeps.

        The day is worked out as if the server's zone and the bot's both kept standard time, so that
        no day is skipped or repeated when the clocks change in one of them.
        """
        due, bots_zone = self._time_of_post(calendar, made_at), zone_named(calendar.zone)
        if made_at < due.timestamp():
            return calendar.date_at(made_at)
        for_the_bot = due.astimezone(bots_zone)
        shift = (due.dst() or timedelta()) - (for_the_bot.dst() or timedelta())
        # For a post that is made late, the daylight-saving shift must not move its date forward.
        made = datetime.fromtimestamp(made_at, bots_zone) + min(shift, timedelta())
        return max((for_the_bot + shift).date(), made.date())

    def after(self, calendar: Calendar, made_at: float, day: date) -> float:
        """Return when the next post is due, after one that was made at `made_at` for `day`.

        That is the first scheduled time whose post would be for a later day.
        """
        times = (self.on_day_of(calendar, made_at, days_later) for days_later in count())
        return next(due for due in times if self.day_of_post(calendar, due) > day)

    def next_post(self, calendar: Calendar, newest: "DailyPost | None", now: float) -> float:
        """Return when the next post is due, which may be in the past if it was missed.

        It is never before today's hour, so a post that was missed on an earlier day is not made up.
        """
        due = self.after(calendar, newest.made_at, newest.day) if newest else 0
        return max(due, self.on_day_of(calendar, now))

    def _time_of_post(self, calendar: Calendar, moment: float, days_later: int = 0) -> datetime:
        if self.hour is None:
            hour, zone = USUAL_HOUR, zone_named(calendar.zone)
        else:
            hour, zone = self.hour, zone_named(self.zone or calendar.zone)
        day = datetime.fromtimestamp(moment, zone).date() + days_later * DAY
        return datetime.combine(day, time(hour), zone)


class Setting(NamedTuple):
    channel: int | None = None
    schedule: Schedule = Schedule()
    trouble: Trouble | None = None
    played_on: date = date.min
    admin: int | None = None
    """The id of the admin who has asked for a DM if the daily post stops working."""

    def is_idle(self, calendar: Calendar, newest: "DailyPost | None") -> bool:
        """Whether daily posts should pause, because nobody has played for `QUIET_DAYS`.

        This is measured up to the newest post and not to the present, so the bot's downtime does
        not count.
        """
        if newest is None:
            return False
        return calendar.date_at(newest.made_at) - self.played_on >= QUIET_DAYS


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

    def day_shown(self, calendar: Calendar, now: float) -> date:
        if now < self.newest_until:
            return calendar.today(now)
        # It may have been turned off or replaced before its own day began.
        return min(self.day, calendar.date_at(self.newest_until))

    def next_redraw(self, calendar: Calendar, now: float) -> float | None:
        """Return when the passing of time next changes the post, or None if the post is final."""
        day = self.day_shown(calendar, now)
        moments = [
            calendar.closes(day - DAY),
            calendar.ends(day),
            calendar.closes(day),
            self.newest_until,
        ]
        return min((moment for moment in moments if moment > now), default=None)
