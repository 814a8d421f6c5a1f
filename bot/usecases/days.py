"""Keeping the calendar in step with the clock, even if the clock or the time zone is changed."""

from datetime import date

from bot.store import daily_post, notes, posts, reminders
from bot.store import days as store
from bot.store.sqlite.database import Sql
from bot.usecases.services import Services
from engine.scoring.streaks import DAY

_ZONE = "time zone"


class DayKeeper:
    """The background job that records each day's opening and closing in the database."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._saved: object = None

    async def load(self) -> None:
        await store.load_into(self._services.database.read, self._services.calendar)

    async def keep_up(self) -> float:
        """Advance the calendar to the present, save any change, and return when to run next."""
        calendar, now = self._services.calendar, self._services.clock()
        calendar.advance(now)
        today = calendar.today(now)
        state = today, len(calendar.closed), len(calendar.ran_to_the_end)
        if state != self._saved:
            async with self._services.database.write() as sql:
                await self._save(sql, today)
            self._saved = state
            self._services.jobs.wake()
        return calendar.next_change(now)

    async def _save(self, sql: Sql, today: date) -> None:
        calendar = self._services.calendar
        unclosed = calendar.opened - await store.closed(sql)
        await store.save(sql, calendar, unclosed)
        # A clock that was ahead may have posted the month's honours already.
        for day in unclosed & calendar.closed:
            await posts.month_changed(sql, day.replace(day=1))
        has_new_zone = calendar.zone != (await notes.read(sql, _ZONE) or "UTC")
        if has_new_zone:
            await notes.write(sql, _ZONE, calendar.zone)
            for day in unclosed:
                await store.move_deadlines(sql, day, calendar.closes(day))
        # Times that were stored for the old zone, or by a clock that was ahead, no longer hold.
        if has_new_zone or today < max(calendar.opened):
            await daily_post.check_all_again(sql)
            await reminders.check_again_after(sql, calendar.closes(today + DAY))
