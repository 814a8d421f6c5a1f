"""Measure the bot's CPU time for a move on the web table, and how many players one core serves.

`python -m benchmarks.web_moves [PLAYERS ...] [--seconds S] [--flood]` needs Linux and two
cores. With `--flood` it instead times clicks in Discord while the web table's port is flooded.
"""

import argparse
import asyncio
import gc
import resource
import socket
import statistics
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random

import aiohttp
import numpy as np

from benchmarks.click import CLICKS_A_GAME, QUIET, Bench
from benchmarks.load import GAP, NETWORK_DELAY, TARGET, core_for_the_bot, report
from bot.store.sqlite.database import Database
from engine.games.catalog import VARIANTS
from tests.support.loopback.crowd import GAME_LENGTH, Record, crowd, play, seat
from tests.support.loopback.person import Person
from tests.support.loopback.stand_in import BotProcess, StandIn, stand_in
from tests.support.loopback.tab import Tab

FLOODS = (
    b"GET / HTTP/1.1\r\nHost: x\r\n\r\n",
    b"GET / HTTP/1.1\r\nHost: x\r\n\r\n" * 500,
    bytes(range(256)) * 400,
)
FLOODERS = 30


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return int(server.getsockname()[1])


def web_settings(port: int) -> dict[str, str]:
    return {"SPIDERBOT_WEB_URL": f"http://127.0.0.1:{port}", "SPIDERBOT_WEB_PORT": str(port)}


async def _tab_of(person: Person, session: aiohttp.ClientSession) -> Tab:
    tab = Tab(session, await person.link_to_browser())
    await tab.open()
    return tab


async def _act(tab: Tab, luck: Random) -> bool:
    """Make a random move, or sometimes press a button. Return whether the bot carried it out."""
    others = [label for label in tab.labels if label in ("Deal", "Draw", "Undo", "Redo", "Tidy")]
    if tab.moves and (luck.random() > 0.2 or not others) and tab.view["number"] < GAME_LENGTH:
        answer = await tab.act("move", **luck.choice(tab.moves))
    else:
        answer = await tab.press(luck.choice(others or tab.labels))
    return bool(answer["kind"] == "view")


async def _costs(discord: StandIn, bot: BotProcess, session: aiohttp.ClientSession) -> None:
    """Print, for each variant, the CPU time of a click in Discord and of a move in a browser."""
    database = await Database.open(bot.database)
    bench = Bench(discord, bot, database)
    print("variant     click ms  move ms  share  mean bytes  most bytes")
    for number, (key, variant) in enumerate([("", VARIANTS["spider-2"]), *VARIANTS.items()], 1):
        click = statistics.mean(cost.click for cost in await bench.play(variant, number))
        tab, luck = await _tab_of(await bench.seat(variant, number), session), Random(number)
        await asyncio.sleep(2)
        tab.received.clear()
        before = bench.bot_seconds()
        for _ in range(CLICKS_A_GAME):
            if not await _act(tab, luck):
                raise RuntimeError("An act was refused.")
            await asyncio.sleep(QUIET)
        move = (bench.bot_seconds() - before) / CLICKS_A_GAME
        await tab.socket.close()
        sizes = [len(each.encode()) for each in tab.received]
        # The first round only fills the caches.
        if key:
            figures = f"{1000 * click:9.2f}{1000 * move:9.2f}{move / click:7.2f}"
            print(f"{key:11}{figures}{statistics.mean(sizes):12.0f}{max(sizes):12}", flush=True)
    await database.close()


async def _load(
    discord: StandIn, bot: BotProcess, session: aiohttp.ClientSession, size: int, seconds: float
) -> None:
    """Print how quickly the bot answers `size` players who all play in browsers."""
    players, tabs = crowd(discord, size), []
    await seat(players)
    waiting = iter(players)

    async def usher() -> None:
        for player in waiting:
            tabs.append(await _tab_of(player, session))

    await asyncio.gather(*(usher() for _ in range(16)))
    gc.disable()
    waits: list[float] = []
    until, before = time.monotonic() + seconds, bot.cpu_seconds()

    async def keep_playing(tab: Tab, luck: Random) -> None:
        due = time.monotonic() + luck.uniform(0, GAP)
        while due < until:
            await asyncio.sleep(due - time.monotonic())
            is_served = await _act(tab, luck)
            waits.append(time.monotonic() - due + NETWORK_DELAY if is_served else seconds)
            tab.received.clear()
            due = max(due + GAP * luck.uniform(0.5, 1.5), time.monotonic())

    await asyncio.gather(*(keep_playing(tab, Random(n)) for n, tab in enumerate(tabs)))
    busy, (median, late) = (bot.cpu_seconds() - before) / seconds, np.percentile(waits, (50, 99))
    print(
        f"{size:,} players: {len(waits):,} moves, {np.mean(np.array(waits) <= TARGET):.2%} within "
        f"{1000 * TARGET:.0f} ms, median {1000 * median:.0f}, 99% {1000 * late:.0f}; "
        f"the core {busy:.0%} busy, {bot.mebibytes():.0f} MiB"
    )
    await asyncio.gather(*(tab.socket.close() for tab in tabs))
    gc.enable()


async def _flood(port: int, data: bytes) -> None:
    while True:
        with suppress(OSError):
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            writer.write(data)
            await reader.read(100)
            writer.close()


async def _under_flood(discord: StandIn, bot: BotProcess, port: int, seconds: float) -> None:
    """Print how quickly Discord's players are answered while the bot's web port is flooded."""
    players = crowd(discord, 250)
    await seat(players)
    for data in (b"", *FLOODS):
        print(f"A flood of {len(data):,} bytes a connection" if data else "No flood")
        floods = [asyncio.create_task(_flood(port, data)) for _ in range(FLOODERS if data else 0)]
        record, before = Record(), bot.cpu_seconds()
        await play(players, GAP, seconds, record)
        report(len(players), record, bot, seconds, bot.cpu_seconds() - before)
        for flood in floods:
            flood.cancel()


async def run(folder: Path, core: int, options: argparse.Namespace) -> None:
    port, unlimited = free_port(), aiohttp.TCPConnector(limit=0)
    async with (
        stand_in(folder, NETWORK_DELAY if options.flood else 0) as discord,
        aiohttp.ClientSession(connector=unlimited) as session,
    ):
        bot = await discord.start(core, **web_settings(port))
        if options.flood:
            await _under_flood(discord, bot, port, options.seconds)
        elif not options.players:
            await _costs(discord, bot, session)
        for size in options.players:
            await _load(discord, bot, session, size, options.seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, nargs="*", help="omit to measure the cost of a move")
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--flood", action="store_true")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(run(Path(folder), core_for_the_bot(), parser.parse_args()))


if __name__ == "__main__":
    main()
