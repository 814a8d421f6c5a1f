"""What the bot does unasked: the daily posts, reminders, hellos and clearing out old data."""

import logging
from datetime import timedelta

import aiohttp
import discord

from bot.model.days import closes, last_closed
from bot.model.posts import Subject, Topic
from bot.model.refusal import NotSaved
from bot.runtime.jobs import Alarm
from bot.screens.hello import hello
from bot.ui.background.daily_post import DailyPosts
from bot.ui.background.reminders import Reminders
from bot.ui.channels import missing_permissions
from bot.ui.posts import Posts
from bot.usecases import daily_post, races, upkeep
from bot.usecases import posts as public_posts
from bot.usecases.services import Services
from bot.usecases.upkeep import claim_hello
from engine.scoring.streaks import DAY

log = logging.getLogger(__name__)
STILL_NEW = timedelta(days=7)
"""An operator often invites the bot some time before starting it."""


class Upkeep:
    def __init__(self, client: discord.AutoShardedClient, services: Services, posts: Posts) -> None:
        self._client, self._services, self._posts = client, services, posts
        self._daily_posts = DailyPosts(client, services, posts)
        self._reminders = Reminders(client, services)
        self._each_day = Alarm("clear out old data", self._clear_out, services.jobs)

    def start(self) -> None:
        self._each_day.set()

    async def stop(self) -> None:
        for alarm in (self._each_day, self._daily_posts.alarm, self._reminders.alarm):
            await alarm.stop()

    async def note_presence(self, guild: discord.Guild, *, present: bool) -> None:
        try:
            await upkeep.note_presence(self._services, guild.id, present)
        except NotSaved:
            self._each_day.set()

    async def greet(self, guild: discord.Guild) -> None:
        """Say hello to a server that is new. One that is back may be owed its daily post."""
        self._daily_posts.alarm.set()
        try:
            await _say_hello(self._services, self._posts, guild)
        except (NotSaved, discord.HTTPException, aiohttp.ClientError, TimeoutError) as error:
            log.warning("Could not say hello: %s", str(error) or "it timed out")

    async def _clear_out(self) -> float:
        # Before that, every server would seem to have gone.
        await self._client.wait_until_ready()
        services, guilds = self._services, self._client.guilds
        await upkeep.reconcile_servers(services, {guild.id for guild in guilds}, self._is_ours)
        await upkeep.discard_past_days(services)
        await daily_post.discard_old(services)
        await public_posts.discard_old(services)
        await races.discard_old(services)
        return closes(last_closed(services.clock()) + DAY)

    def _is_ours(self, guild: int) -> bool:
        # Discord's rule for which shard a server is on.
        shard = (guild >> 22) % (self._client.shard_count or 1)
        return self._client.shard_ids is None or shard in self._client.shard_ids


async def _say_hello(services: Services, posts: Posts, guild: discord.Guild) -> None:
    joined_at = guild.me.joined_at if guild.me else None
    if joined_at is None or services.clock() - joined_at.timestamp() > STILL_NEW.total_seconds():
        return
    if await claim_hello(services, guild.id) and (channel := _where(guild)):
        await posts.send(channel.id, guild.id, Subject(Topic.HELLO, str(guild.id)), hello())


def _where(guild: discord.Guild) -> discord.TextChannel | None:
    """The server's own channel for greetings, or else the first in which everyone may talk."""
    for channel in filter(None, [guild.system_channel, *guild.text_channels]):
        everyone_talks = channel.permissions_for(guild.default_role).send_messages
        may_post = not missing_permissions(guild, channel.id)
        if may_post and (everyone_talks or channel == guild.system_channel):
            return channel
    return None
