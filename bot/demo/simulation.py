"""The real bot in the simulator, on a clock that keeps up with the real one."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import Any, cast

import discord
import simcord
from discord import app_commands

from bot.demo.archive import Archive
from bot.demo.clock import DemoClock
from bot.demo.locales import DEFAULT_LOCALE
from bot.demo.opening import Opening, last_locale
from bot.demo.server import Server, create_server, invite_bot_now
from bot.discord_ui.client import Spiderbot
from bot.model.posts import Shards
from bot.model.refusal import NotSaved
from bot.runtime.jobs import Clock
from bot.usecases import daily_post, outbox, upkeep
from bot.usecases.admin import Admin
from bot.usecases.services import Services

SLOWEST_ANSWER = 300
"""Seconds. The simulator gives up on a bot that works for longer, and the demo stops."""
TICK = 0.25
LONGEST_WAIT = 20
"""Seconds, at most, that the demo skips so that the bot can make the posts that are due."""


class Simulation:
    def __init__(
        self, env: simcord.Env, server: Server, bot: Spiderbot, archive: Archive, clock: DemoClock
    ) -> None:
        self.env, self.server, self.services = env, server, bot.services
        self.admission, self.look_ups = bot.responder.admission, bot.look_ups
        self.commands = [
            each for each in bot.tree.walk_commands() if isinstance(each, app_commands.Command)
        ]
        self.opening = Opening(env, server, bot.services)
        self.time = env.now().timestamp()
        """Every timer of the bot's that was due by this time has run."""
        self._clock, self._archive = clock, archive
        self._lock = asyncio.Lock()
        self._locale = DEFAULT_LOCALE
        env.backend.subscribers.insert(0, self._set_locale)

    @asynccontextmanager
    async def turn(self, locale: str = DEFAULT_LOCALE) -> AsyncIterator[None]:
        """The simulator does one thing at a time, and its clock moves only when it is told to."""
        async with self._lock:
            self._locale = locale
            await _catch_up(self.env, self._clock)
            self.time = self.env.now().timestamp()
            yield
            # While the database cannot be written, the bot says so, and the next turn tries again.
            with suppress(NotSaved):
                await self._archive.save()

    async def receive_visitor(self, locale: str) -> None:
        """One who comes back takes no turn, and so does not wait for another tab's slow act."""
        if locale != await last_locale(self.services):
            with suppress(NotSaved):
                async with self.turn(locale):
                    await self.opening.show_in(locale)

    async def skip_to(self, moment: float) -> None:
        """Call this during a turn. The posts that fall due are made before it returns."""
        await self._clock.skip_to(moment)
        await _catch_up(self.env, self._clock)
        await _wait_for_posts(self.env, self.services, self._clock)
        self.time = self.env.now().timestamp()

    async def wake_daily_post(self) -> None:
        """It pauses in a server where nobody plays, and a visitor who skips would see nothing."""
        await daily_post.set_up(self.services, _admin_of(self.server))
        self.services.jobs.wake()
        await _wait_for_posts(self.env, self.services, self._clock)

    async def keep_time(self, until: asyncio.Event) -> None:
        """Run the bot's timers. Ends with a turn, so that what is under way is finished."""
        while not until.is_set():
            await asyncio.sleep(TICK)
            async with self.turn():
                pass

    def _set_locale(self, event: str, payload: Mapping[str, Any]) -> None:
        """The simulator's are all in English, so each interaction is changed on its way out."""
        if event == "INTERACTION_CREATE":
            cast(dict[str, Any], payload)["locale"] = self._locale


@asynccontextmanager
async def simulate(services: Services) -> AsyncIterator[Simulation]:
    clock = await DemoClock.open(services.database, services.clock)
    # The bot must not start before its server, the time and its old messages are in place.
    placeholder = discord.Client(intents=discord.Intents(guilds=True))
    async with simcord.run(placeholder, settle_timeout=SLOWEST_ANSWER) as env:
        server = create_server(env)
        await _catch_up(env, clock)
        # So the bot lives through each moment of a day that is skipped.
        services = replace(services, clock=lambda: env.now().timestamp())
        invite_bot_now(env, server)
        if locale := await last_locale(services):
            env.backend.get_guild(server.guild.id).preferred_locale = locale
        archive = Archive(services.database, env.backend)
        is_empty = not await archive.restore()
        if is_empty:
            # Posts go out in the order in which they are owed.
            await upkeep.greet(services, server.guild.id, server.channel.id)
            await daily_post.set_up(services, _admin_of(server), server.channel.id)

        async def sleep(seconds: float) -> None:
            # Otherwise the simulator would hold each click until the next job is due.
            await env.external_wait(asyncio.sleep(seconds), reason="a job is not yet due")

        bot = Spiderbot(replace(services, sleep=sleep), shard_count=1)
        await env.restart_bot(bot)
        if is_empty:
            await _wait_for_posts(env, services, clock)
            await Opening(env, server, bot.services).show_homes()
        await archive.save()
        yield Simulation(env, server, bot, archive, clock)


def _admin_of(server: Server) -> Admin:
    first = server.players[0]
    return Admin(first.id, first.name, server.guild.id, first.name)


async def _wait_for_posts(env: simcord.Env, services: Services, clock: DemoClock) -> None:
    """The bot spaces out its posts, and none may land below the screen that follows."""
    for _ in range(LONGEST_WAIT):
        if not await outbox.waiting(services, Shards(1, [0])):
            return
        await clock.skip_to(clock() + 1)
        await _catch_up(env, clock)


async def _catch_up(env: simcord.Env, clock: Clock) -> None:
    await env.advance_time(max(0, clock() - env.now().timestamp()))
