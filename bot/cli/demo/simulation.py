"""The demo's Discord: one server, two players, and a clock that keeps up with the real one."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord
import simcord
from discord import app_commands
from simcord.preview import Preview

from bot.cli.demo.typed_commands import read_command
from bot.model.refusal import Refusal
from bot.ui.client import Spiderbot
from bot.usecases import daily_post
from bot.usecases.admin import Admin
from bot.usecases.services import Clock, Services

SLOWEST_ANSWER = 60
TICK = 0.25
CHANNEL = "solitaire"
OPENING_COMMAND = "solitaire play"


class Simulation:
    def __init__(
        self,
        env: simcord.Env,
        preview: Preview,
        commands: app_commands.CommandTree,
        clock: Clock,
    ) -> None:
        self.preview = preview
        self._env, self._commands, self._clock = env, commands, clock
        self._lock = asyncio.Lock()
        self._requests_shown = len(env.http_requests)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """The simulator does one thing at a time, and its clock moves only when it is told to."""
        async with self._lock:
            await _catch_up(self._env, self._clock)
            self.preview.capture_time = self._env.now()
            yield

    async def keep_time(self, until: asyncio.Event) -> None:
        """Run the bot's timers, and show every player what it has posted or edited."""
        while not until.is_set():
            async with self.turn():
                await self._show_changes()
            with suppress(TimeoutError):
                await asyncio.wait_for(until.wait(), TICK)

    async def run_line(self, player_id: str, line: str) -> None:
        channel, players = self.preview.channel, self.preview.viewers
        player = next(each for each in players if str(each.id) == player_id)
        commands = [
            c for c in self._commands.walk_commands() if isinstance(c, app_commands.Command)
        ]
        people = {each.name: each for each in players}
        name, options = read_command(line, commands, people, {CHANNEL: channel})
        if name not in player.available_commands(channel):
            raise Refusal(f"Only an admin can use /{name}. View the demo as {players[0].name}.")
        async with self.turn():
            try:
                await player.slash(channel, name, **options)
            except simcord.OptionError as error:
                raise Refusal(f"{error}.") from error
            await self._show_changes()

    async def _show_changes(self) -> None:
        if self._requests_shown != len(self._env.http_requests):
            self._requests_shown = len(self._env.http_requests)
            await self.preview.refresh()


@asynccontextmanager
async def simulate(services: Services) -> AsyncIterator[Simulation]:
    placeholder = discord.Client(intents=discord.Intents(guilds=True))
    async with simcord.run(placeholder, settle_timeout=SLOWEST_ANSWER) as env:
        # Ids come from the simulator's clock. Making the players before setting it gives them
        # the same ids, and so the same games, on every run.
        env.backend.bot_user.name = "spiderbot"
        first, second = env.create_user("Player 1"), env.create_user("Player 2")
        guild = env.create_guild("Solitaire demo")
        admins = guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
        players = [guild.add_member(first, roles=[admins]), guild.add_member(second)]
        channel = guild.create_text_channel(CHANNEL)
        await _catch_up(env, services.clock)
        admin = Admin(first.id, first.name, guild.id, first.name)
        await _set_up_daily_post(services, admin, channel.id)
        bot = Spiderbot(services, shard_count=1)
        await env.restart_bot(bot)
        for player in players:
            await player.slash(channel, OPENING_COMMAND)
        async with env.preview(channel, viewers=players, layout="channel") as preview:
            yield Simulation(env, preview, bot.tree, services.clock)


async def _set_up_daily_post(services: Services, admin: Admin, channel: int) -> None:
    await daily_post.set_up(services, admin, channel)
    # The database outlasts a run of the demo, and the channel's messages do not.
    newest = (await daily_post.overview(services, admin)).newest
    if newest and newest.sent:
        await daily_post.post_again(services, admin, newest.id)


async def _catch_up(env: simcord.Env, clock: Clock) -> None:
    await env.advance_time(max(0, clock() - env.now().timestamp()))
