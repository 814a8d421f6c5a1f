"""The background job that reminds players, if they asked for it, to keep up their streak."""

from bot.discord_ui.background.live_posts import LivePosts
from bot.usecases import reminders
from bot.usecases.services import Services


class Reminders:
    """Checks each player's streak when their reminder is due, and enqueues the DM if needed.

    Any process may do this for any player, since a DM needs no shard.
    """

    def __init__(self, services: Services, live: LivePosts) -> None:
        self._services, self._live = services, live
        self.alarm = services.jobs.add("look at a streak", self._consider_next)

    async def _consider_next(self) -> float | None:
        await reminders.consider_next(self._services)
        self._live.alarm.set()
        return await reminders.next_due(self._services)
