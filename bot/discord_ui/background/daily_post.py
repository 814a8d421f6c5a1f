"""The background job that enqueues each server's daily post, and its redraw when the day ends."""

import discord

from bot.discord_ui.background.live_posts import LivePosts
from bot.usecases import daily_post
from bot.usecases.services import Services


class DailyPosts:
    def __init__(self, client: discord.Client, services: Services, live: LivePosts) -> None:
        self._client, self._services, self._live = client, services, live
        self.alarm = services.jobs.add("make the daily posts", self._do_what_is_due)

    async def _do_what_is_due(self) -> float | None:
        await self._client.wait_until_ready()
        now = self._services.clock()
        # This process holds exactly the servers of its own shards.
        due = await daily_post.to_check(self._services, now)
        for guild in filter(self._client.get_guild, due):
            await daily_post.make_if_due(self._services, guild)
        await daily_post.redraw_some(self._services)
        self._live.alarm.set()
        return await daily_post.next_due(self._services, after=now)
