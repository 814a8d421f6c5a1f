"""The bot's routine jobs: daily posts, honours, reminders, greetings and deleting old data."""

import logging
from datetime import date, timedelta

import discord

from bot.discord_ui.background.champion_role import ChampionRoles
from bot.discord_ui.background.daily_post import DailyPosts
from bot.discord_ui.background.live_posts import LivePosts
from bot.discord_ui.background.reminders import Reminders
from bot.discord_ui.channels import missing_permissions, shards_of
from bot.model.refusal import NotSaved
from bot.usecases import browser, daily_post, erasure, honours, news, races, upkeep
from bot.usecases import posts as public_posts
from bot.usecases.services import Services
from engine.scoring.streaks import DAY

log = logging.getLogger(__name__)
STILL_NEW = timedelta(days=7)
"""How long after joining a server the bot still greets it.

An operator often invites the bot some time before starting it.
"""


class Upkeep:
    def __init__(
        self, client: discord.AutoShardedClient, services: Services, live: LivePosts
    ) -> None:
        self._client, self._services, self._live = client, services, live
        self._daily_posts = DailyPosts(client, services, live)
        self._reminders = Reminders(services, live)
        self.champion_roles = ChampionRoles(client, services)
        self._each_day = services.jobs.add("end the day", self._end_the_day_once)
        self._last_ended: date | None = None

    async def stop(self) -> None:
        for alarm in (self._each_day, self._daily_posts.alarm, self._reminders.alarm):
            await alarm.stop()

    async def note_presence(self, guild: discord.Guild, *, present: bool) -> None:
        try:
            await upkeep.note_presence(self._services, guild.id, present)
        except NotSaved:
            self._last_ended = None
            self._each_day.set()

    async def greet(self, guild: discord.Guild) -> None:
        """Enqueue a greeting if the bot has recently joined this server.

        Also wake the daily post's job, since a server that is available again may be due its post.
        """
        self._daily_posts.alarm.set()
        joined_at = guild.me.joined_at if guild.me else None
        if joined_at is None or self._services.clock() > (joined_at + STILL_NEW).timestamp():
            return
        try:
            await upkeep.greet(self._services, guild.id, _where(guild))
        except NotSaved as error:
            log.warning("Could not say hello: %s", error)
        self._live.alarm.set()

    async def _end_the_day_once(self) -> float:
        """Run the end-of-day work unless it is done already, and return when it is next due.

        It runs when a day's ranking closes, and each time that the bot starts.
        """
        calendar = self._services.calendar
        day = calendar.last_closed(self._services.clock())
        if day != self._last_ended:
            await self._end_the_day()
            self._last_ended = day
        return calendar.closes(day + DAY)

    async def _end_the_day(self) -> None:
        # Until the client is ready, every server would seem to have removed the bot.
        await self._client.wait_until_ready()
        services, present = self._services, {guild.id for guild in self._client.guilds}
        await honours.post_if_due(services, present)
        self._live.alarm.set()
        await self.champion_roles.schedule_check()
        await upkeep.reconcile_servers(services, present, shards_of(self._client))
        # Posts go first, since what a post shows is kept for as long as the post.
        await public_posts.discard_old(services)
        await upkeep.discard_past_days(services)
        await daily_post.discard_old(services)
        await races.discard_old(services)
        await news.discard_old(services)
        await browser.discard_old(services)
        await erasure.delete_expired_copies(services)


def _where(guild: discord.Guild) -> int | None:
    """Return the id of the channel in which to greet a server, or None if the bot can use none.

    That is the system channel, or else the first in which everyone may talk.
    """
    for channel in filter(None, [guild.system_channel, *guild.text_channels]):
        everyone_talks = channel.permissions_for(guild.default_role).send_messages
        may_post = not missing_permissions(guild, channel.id)
        if may_post and (everyone_talks or channel == guild.system_channel):
            return channel.id
    return None
