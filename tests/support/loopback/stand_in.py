"""The stand-in as a whole: its server, and the bots that are started against it."""

import asyncio
import os
import signal
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from aiohttp import web

from tests.support.loopback import payloads
from tests.support.loopback.api import Api
from tests.support.loopback.channels import Channels
from tests.support.loopback.exchange import Exchange
from tests.support.loopback.gateway import Gateway
from tests.support.loopback.payloads import TOKEN, Json

ROOT = Path(__file__).parents[3]
LONGEST_START = 600
"""Seconds, which is enough to compile the solvers on a busy machine."""


class BotProcess:
    def __init__(self, process: asyncio.subprocess.Process, database: Path) -> None:
        self.process, self.database = process, database
        self.log = ""
        self._reading = asyncio.create_task(self._read_log())

    async def exit_status(self) -> int:
        await self._reading
        return await self.process.wait()

    async def stop(self, number: signal.Signals = signal.SIGTERM) -> int:
        with suppress(ProcessLookupError):
            self.process.send_signal(number)
        return await self.exit_status()

    def mebibytes(self, field: str = "VmRSS") -> float:
        """Resident memory now, or with `VmHWM` its peak. Linux only."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition(f"{field}:")[2].split()[0]) / 1024

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    async def _read_log(self) -> None:
        while self.process.stdout and (chunk := await self.process.stdout.read(1 << 16)):
            self.log += chunk.decode(errors="replace")


class StandIn:
    def __init__(self, folder: Path, delay: float) -> None:
        self.folder = folder
        self.channels = Channels()
        self.api, self.gateway = Api(delay, self.channels), Gateway(self.channels)
        self.port = 0
        self.private_servers: set[int] = set()
        """Servers where members lack Use External Apps, so that every answer is made private."""
        self.bots: list[BotProcess] = []

    def program(self, *arguments: str) -> list[str]:
        """The command line of a `spiderbot` that talks to this stand-in."""
        return [sys.executable, "-m", "tests.support.loopback.launch", str(self.port), *arguments]

    def environment(self, **settings: str) -> dict[str, str]:
        """It has none of the caller's own settings."""
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("SPIDERBOT_")}
        ours = {"DISCORD_TOKEN": TOKEN, "PYTHONPATH": str(ROOT)}
        return inherited | ours | {"CLOCK_SHIFT": str(payloads.clock_shift)} | settings

    def skip(self, seconds: float) -> None:
        """Move Discord's clock, and that of every bot which is launched from now on."""
        payloads.clock_shift += seconds

    async def launch(self, core: int | None = None, **settings: str) -> BotProcess:
        """Start the bot in the stand-in's folder."""
        process = await asyncio.create_subprocess_exec(
            *self.program(),
            env=self.environment(**settings),
            cwd=self.folder,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        if core is not None:
            os.sched_setaffinity(process.pid, {core})
        self.bots.append(BotProcess(process, self.folder / "spiderbot.db"))
        return self.bots[-1]

    async def start(self, core: int | None = None, **settings: str) -> BotProcess:
        """Launch the bot, and wait until it has connected."""
        await until(lambda: not self.gateway.sockets)
        bot = await self.launch(core, **settings)
        await self.connected(bot)
        return bot

    async def connected(self, bot: BotProcess, shard: int = 0) -> None:
        def has_ended() -> bool:
            return bot.process.returncode is not None

        await until(lambda: shard in self.gateway.sockets or has_ended(), LONGEST_START)
        if has_ended():
            raise RuntimeError(f"The bot exited with {await bot.exit_status()}:\n{bot.log}")

    async def send(self, interaction: Json) -> Exchange:
        exchange = self.api.exchanges[interaction["token"]] = Exchange(interaction)
        guild = int(interaction["guild_id"])
        exchange.is_forced_private = guild in self.private_servers
        await self.gateway.send(guild, "INTERACTION_CREATE", interaction)
        return exchange


@asynccontextmanager
async def stand_in(folder: Path, delay: float = 0) -> AsyncIterator[StandIn]:
    """`delay` is the seconds that each request to the API takes to arrive."""
    discord = StandIn(folder, delay)
    app = web.Application(client_max_size=25 << 20)
    app.router.add_get("/gateway", discord.gateway.connect)
    app.router.add_route("*", "/api/{path:.*}", discord.api.handle)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=2048).start()
    discord.port = runner.addresses[0][1]
    try:
        yield discord
    finally:
        for bot in discord.bots:
            await bot.stop(signal.SIGKILL)
        await runner.cleanup()
        payloads.clock_shift = 0


async def until(condition: Callable[[], object], seconds: float = 20) -> None:
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110  Another process has no event to wait on.
            await asyncio.sleep(0.005)
