"""Running the real bot in the simulator, whose clock is kept in step with real time."""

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
"""Seconds that the bot may take over one answer. After that, the demo stops."""
TICK = 0.25
LONGEST_WAIT = 20
"""The most seconds that the demo skips ahead so that the bot can send its queued posts."""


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
        """The simulator's time. Every timer of the bot's that was due by then has run."""
        self._clock, self._archive = clock, archive
        self._lock = asyncio.Lock()
        self._locale = DEFAULT_LOCALE
        env.backend.subscribers.insert(0, self._set_locale)

    @asynccontextmanager
    async def turn(self, locale: str = DEFAULT_LOCALE) -> AsyncIterator[None]:
        """Hold the simulator's lock for one act, whose interactions are in `locale`.

        The simulator can do only one thing at a time, and its clock does not run by itself. So this
        advances the clock on entry. On exit it saves the changed messages.
        """
        async with self._lock:
            self._locale = locale
            await _catch_up(self.env, self._clock)
            self.time = self.env.now().timestamp()
            yield
            # While the database cannot be written, the bot says so, and the next turn tries again.
            with suppress(NotSaved):
                await self._archive.save()

    async def receive_visitor(self, locale: str) -> None:
        """Show the first screen in a visitor's locale, if it differs from the last visitor's.

        Otherwise this takes no lock, so the visitor does not wait for another tab's slow act.
        """
        if locale != await last_locale(self.services):
            with suppress(NotSaved):
                async with self.turn(locale):
                    await self.opening.show_in(locale)

    async def skip_to(self, moment: float) -> None:
        """Advance the clock to `moment`, and wait for the posts that fall due.

        Call this inside `turn`.
        """
        await self._clock.skip_to(moment)
        await _catch_up(self.env, self._clock)
        await _wait_for_posts(self.env, self.services, self._clock)
        self.time = self.env.now().timestamp()

    async def wake_daily_post(self) -> None:
        """Resume the daily post if it has paused, and wait for it to be sent.

        It pauses in a server where nobody plays, so a visitor who skips days would not see it.
        """
        await daily_post.set_up(self.services, _admin_of(self.server))
        self.services.jobs.wake()
        await _wait_for_posts(self.env, self.services, self._clock)

    async def keep_time(self, until: asyncio.Event) -> None:
        """Run the bot's timers by advancing the clock every `TICK`, until `until` is set.

        It takes the lock once more before returning, so an act that is under way finishes first.
        """
        while not until.is_set():
            await asyncio.sleep(TICK)
            async with self.turn():
                pass

    def _set_locale(self, event: str, payload: Mapping[str, Any]) -> None:
        """Set the visitor's locale on each interaction. The simulator makes them all English."""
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
        # On the simulator's clock, the bot passes through each moment of a skipped day.
        services = replace(services, clock=lambda: env.now().timestamp())
        invite_bot_now(env, server)
        if locale := await last_locale(services):
            env.backend.get_guild(server.guild.id).preferred_locale = locale
        archive = Archive(services.database, env.backend)
        is_empty = not await archive.restore()
        if is_empty:
            # Posts are sent in the order in which they are enqueued.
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
    """Skip ahead a second at a time until the outbox is empty, for up to `LONGEST_WAIT` seconds.

    The bot spaces out its posts, and a late one would land below whatever is shown next.
    """
    for _ in range(LONGEST_WAIT):
        if not await outbox.waiting(services, Shards(1, [0])):
            return
        await clock.skip_to(clock() + 1)
        await _catch_up(env, clock)


async def _catch_up(env: simcord.Env, clock: Clock) -> None:
    await env.advance_time(max(0, clock() - env.now().timestamp()))
