"""The background job that closes each race at its deadline."""

from bot.discord_ui.background.live_posts import LivePosts
from bot.usecases import races
from bot.usecases.services import Services


class RaceDeadlines:
    """Closes races when their time is up. Any process may close any race: it is safe to repeat."""

    def __init__(self, services: Services, live: LivePosts) -> None:
        self._services, self._live = services, live
        self.alarm = services.jobs.add("close a race", self._close_those_due)

    async def _close_those_due(self) -> float | None:
        while race := await races.next_to_close(self._services):
            if not race.is_closed(self._services.clock()):
                break
            await races.close(self._services, race)
        # Even if another process closed the race, this one may have to post its winner.
        self._live.alarm.set()
        return race.closes_at if race else None
