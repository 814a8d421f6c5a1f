"""What the bot does unasked: the daily posts, reminders, hellos and clearing out old data."""

import logging

import aiohttp
import discord

from bot.model.days import closes, last_closed
from bot.store.sqlite.database import NotSaved
from bot.ui.background.alarm import Alarm
from bot.ui.background.daily_post import DailyPosts
from bot.ui.background.hello import say_hello
from bot.ui.background.reminders import Reminders
from bot.ui.posts import Posts
from bot.usecases import daily_post, race_standings, retention
from bot.usecases import posts as public_posts
from bot.usecases.services import Services
from engine.streaks import DAY

log = logging.getLogger(__name__)


class Upkeep:
    def __init__(self, client: discord.AutoShardedClient, services: Services, posts: Posts) -> None:
        self._client, self._services, self._posts = client, services, posts
        self._daily_posts = DailyPosts(client, services, posts)
        self.alarms = [self._daily_posts.alarm, Reminders(client, services).alarm]
        """The jobs for which any interaction may have made work."""
        self._each_day = Alarm("clear out old data", self._clear_out, services.clock)

    def start(self) -> None:
        self._each_day.set()

    async def stop(self) -> None:
        for alarm in (self._each_day, *self.alarms):
            await alarm.stop()

    async def note_presence(self, guild: discord.Guild, *, present: bool) -> None:
        try:
            await retention.note_presence(self._services, guild.id, present)
        except NotSaved:
            self._each_day.set()

    async def greet(self, guild: discord.Guild) -> None:
        """Say hello to a server that is new. One that is back may be owed its daily post."""
        self._daily_posts.alarm.set()
        try:
            await say_hello(self._services, self._posts, guild)
        except (NotSaved, discord.HTTPException, aiohttp.ClientError, TimeoutError) as error:
            log.warning("Could not say hello: %s", str(error) or "it timed out")

    async def _clear_out(self) -> float:
        # Before that, every server would seem to have gone.
        await self._client.wait_until_ready()
        services, guilds = self._services, self._client.guilds
        await retention.reconcile_servers(services, {guild.id for guild in guilds}, self._is_ours)
        await retention.discard_past_days(services)
        await daily_post.discard_old(services)
        await public_posts.discard_old(services)
        await race_standings.discard_old(services)
        return closes(last_closed(services.clock()) + DAY)

    def _is_ours(self, guild: int) -> bool:
        # Discord's rule for which shard a server is on.
        shard = (guild >> 22) % (self._client.shard_count or 1)
        return self._client.shard_ids is None or shard in self._client.shard_ids
