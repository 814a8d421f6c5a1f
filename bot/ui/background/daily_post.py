"""Making each server's daily post when it is due, and having it redrawn as the day turns."""

import logging

import aiohttp
import discord

from bot.model.daily_post import DailyPost, Trouble
from bot.screens import daily_post as screens
from bot.screens.daily_post_setup import stopped
from bot.screens.screen import Screen
from bot.ui.delivery import send_dm
from bot.ui.failures import lasting_trouble
from bot.ui.members import with_members_checked
from bot.ui.posts import Posts
from bot.usecases import daily_post
from bot.usecases.daily_post_content import content
from bot.usecases.services import Services

log = logging.getLogger(__name__)


class DailyPosts:
    def __init__(self, client: discord.Client, services: Services, posts: Posts) -> None:
        self._client, self._services, self._posts = client, services, posts
        self.alarm = services.jobs.add("make the daily posts", self._do_what_is_due)

    async def _do_what_is_due(self) -> float | None:
        await self._client.wait_until_ready()
        now = self._services.clock()
        # This process holds exactly the servers of its own shards.
        due = await daily_post.to_check(self._services, now)
        for guild in filter(None, map(self._client.get_guild, due)):
            await self._check(guild)
        if await daily_post.redraw_some(self._services):
            self._posts.live.alarm.set()
        return await daily_post.next_due(self._services, after=now)

    async def _check(self, guild: discord.Guild) -> None:
        services = self._services
        post = await daily_post.to_send(services, guild.id)
        if post is None:
            return

        async def draw() -> Screen:
            return screens.daily_post(await content(services, post))

        try:
            screen = await with_members_checked(services, guild, draw)
            await self._posts.send(post.channel, guild.id, post.subject, screen)
        except (discord.HTTPException, aiohttp.ClientError, TimeoutError) as error:
            if trouble := lasting_trouble(error):
                await self._give_up(guild, post, trouble)
            else:
                log.warning("Could not make a daily post: %s", str(error) or "it timed out")
                await daily_post.try_later(services, post)
        else:
            await daily_post.sent(services, post)

    async def _give_up(self, guild: discord.Guild, post: DailyPost, trouble: Trouble) -> None:
        log.info("The daily post of server %d is off: its %s is gone.", guild.id, trouble)
        if admin := await daily_post.give_up(self._services, post, trouble):
            try:
                await send_dm(self._client, admin, Screen([stopped(trouble, guild.name)]))
            except discord.HTTPException as error:
                log.info("Could not tell its admin: %s", error)
