"""What the bot does by the clock: announcements, and clearing out what it no longer needs."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, time

import aiohttp
import discord
from discord.ext import tasks

from bot.screens.admin import stopped
from bot.screens.daily import announcement
from bot.store.announcements import Trouble
from bot.store.sqlite.database import NotSaved
from bot.ui.delivery import send_screen
from bot.ui.failures import lasting_trouble
from bot.usecases import announcements, daily_standings, retention
from bot.usecases.services import Services

log = logging.getLogger(__name__)

# A minute after ranking closes, since a timer that has run for a day may fire a little early.
EACH_DAY = time(2, 1, tzinfo=UTC)
RETRY_MINUTES = (15, 60, 240)


class Upkeep:
    def __init__(self, client: discord.AutoShardedClient, services: Services) -> None:
        self._client, self._services = client, services
        self._rounds = tasks.loop(time=EACH_DAY)(self._round_with_retries)
        self._rounds.before_loop(self._catch_up)
        self._failed = False

    def start(self) -> None:
        self._rounds.start()

    async def stop(self) -> None:
        if task := self._rounds.get_task():
            task.cancel()
            await asyncio.wait([task])

    async def note_presence(self, guild: discord.Guild, *, present: bool) -> None:
        with self._surviving("note a server's coming or going"):
            await retention.note_presence(self._services, guild.id, present)

    async def _catch_up(self) -> None:
        # Before that, every server would seem to have gone.
        await self._client.wait_until_ready()
        await self._round_with_retries()

    async def _round_with_retries(self) -> None:
        await self._round()
        for minutes in RETRY_MINUTES:
            if self._failed:
                await asyncio.sleep(60 * minutes)
                await self._round()

    async def _round(self) -> None:
        """Does only what is still to be done, so it can be repeated at any time."""
        self._failed = False
        with self._surviving("find the announcements that are due"):
            day, guilds = await announcements.due(self._services)
            # This process holds exactly the servers of its own shards.
            for guild in filter(None, map(self._client.get_guild, guilds)):
                with self._surviving("post an announcement"):
                    await self._announce(guild, day)
        with self._surviving("clear out old data"):
            present = {guild.id for guild in self._client.guilds}
            await retention.reconcile_servers(self._services, present, self._is_ours)
            await retention.discard_past_days(self._services)

    def _is_ours(self, guild: int) -> bool:
        # Discord's rule for which shard a server is on.
        shard = (guild >> 22) % (self._client.shard_count or 1)
        return self._client.shard_ids is None or shard in self._client.shard_ids

    async def _announce(self, guild: discord.Guild, day: date) -> None:
        services = self._services
        post = announcement(day, await daily_standings.podiums(services, guild.id, day))
        channel = await announcements.claim(services, guild.id, day)
        if channel is None:
            return
        send = self._client.get_partial_messageable(channel).send
        # discord.py repeats a request that met a 500. By the nonce, Discord posts it once.
        nonce = f"{day:%j}{guild.id}"
        try:
            await send_screen(
                post, self._client, lambda view, files: send(view=view, files=files, nonce=nonce)
            )
        except (discord.HTTPException, aiohttp.ClientConnectorError) as error:
            if trouble := lasting_trouble(error):
                await self._give_up(guild, channel, trouble)
                return
            # Any other failure, such as a time-out, may have come after the post was made.
            await announcements.try_later(services, guild.id, day)
            raise

    async def _give_up(self, guild: discord.Guild, channel: int, trouble: Trouble) -> None:
        log.info("Announcements in server %d are off: its %s is gone.", guild.id, trouble)
        if admin := await announcements.give_up(self._services, guild.id, channel, trouble):
            with self._surviving("tell an admin that announcements are off"):
                direct = await self._client.create_dm(discord.Object(admin))
                await direct.send(stopped(trouble, guild.name))

    @contextmanager
    def _surviving(self, job: str) -> Iterator[None]:
        """An error that escaped would end the rounds until the next restart."""
        try:
            yield
        except (NotSaved, discord.HTTPException, aiohttp.ClientError, TimeoutError) as error:
            self._failed = True
            log.warning("Could not %s: %s", job, error)
        except Exception:
            self._failed = True
            log.exception("Could not %s", job)
