"""When a server's daily post is made, and which day it shows as time passes.

A server's day begins at its own hour, but the deals change at the bot's midnight. So the newest
post always shows the deals that are open. When the next post is due, it goes back to its own day,
and stays in the channel as that day's results.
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
"""How long posts go on after a server last played, which is as long as its streak can be saved."""


class Trouble(StrEnum):
    """Why a server's daily post stopped. The values are a save format."""

    NO_CHANNEL = "channel"
    NO_PERMISSION = "permission"


class Schedule(NamedTuple):
    hour: int | None = None
    """Until an admin chooses one, the post comes when the previous day's ranking closes."""
    zone: str | None = None
    """The zone of that hour, if it is not the bot's."""

    def on_day_of(self, calendar: Calendar, moment: float, days_later: int = 0) -> float:
        """The time of the post on the server's own day. An hour that is skipped comes late."""
        return self._time_of_post(calendar, moment, days_later).timestamp()

    def day_of_post(self, calendar: Calendar, made_at: float) -> date:
        """The day whose results a post keeps.

        It is reckoned as if both zones kept standard time, so that no day is skipped or repeated
        when the clocks change in one of them.
        """
        due, bots_zone = self._time_of_post(calendar, made_at), zone_named(calendar.zone)
        if made_at < due.timestamp():
            return calendar.date_at(made_at)
        for_the_bot = due.astimezone(bots_zone)
        shift = (due.dst() or timedelta()) - (for_the_bot.dst() or timedelta())
        # A post that comes late is never dated ahead on that account.
        made = datetime.fromtimestamp(made_at, bots_zone) + min(shift, timedelta())
        return max((for_the_bot + shift).date(), made.date())

    def after(self, calendar: Calendar, made_at: float, day: date) -> float:
        """When the post after that of `day` is due: at the hour, on the first day without one."""
        times = (self.on_day_of(calendar, made_at, days_later) for days_later in count())
        return next(due for due in times if self.day_of_post(calendar, due) > day)

    def next_post(self, calendar: Calendar, newest: "DailyPost | None", now: float) -> float:
        """A post that was missed is made later on the same day, and never before its hour."""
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
    """Who has asked for a DM if the posts stop."""

    def is_idle(self, calendar: Calendar, newest: "DailyPost | None") -> bool:
        """Whether its last posts found no player. Days on which the bot was off do not count."""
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
        """When the clock alone next changes what the post says. None once it is final."""
        day = self.day_shown(calendar, now)
        moments = [
            calendar.closes(day - DAY),
            calendar.ends(day),
            calendar.closes(day),
            self.newest_until,
        ]
        return min((moment for moment in moments if moment > now), default=None)
