"""Measure how quickly the bot answers many players on one core, and how it behaves in overload.

`python -m benchmarks.load [PLAYERS ...] [--seconds S] [--flood N [--typing]]`
It needs Linux and two cores.
"""

import argparse
import asyncio
import gc
import os
import tempfile
import time
from collections.abc import Awaitable
from pathlib import Path

import numpy as np

from engine.game import MOST_TURNS
from engine.games.catalog import VARIANTS
from tests.support.loopback.crowd import Player, Record, crowd, play, seat
from tests.support.loopback.exchange import Exchange
from tests.support.loopback.stand_in import BotProcess, stand_in

GAP = 3
"""Mean seconds between one player's clicks."""
NETWORK_DELAY = 0.08
TARGET = 0.25
"""Seconds within which a click should be answered."""


class Typist(Player):
    """A player who types 1,000 moves at a time, which is the costliest request to serve."""

    def choose_at_table(self, is_tired: bool) -> tuple[str, Awaitable[Exchange]]:
        if self.place and self.place.revision >= MOST_TURNS:
            return "deal", self.slash("klondike new")
        return "typed", self.slash("klondike move", moves="draw " * 1000)


def core_for_the_bot() -> int:
    """Return the number of a CPU core for the bot, and pin this process to a different core."""
    bot_core, *_, own_core = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, {own_core})
    return bot_core


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, nargs="*", default=[250])
    parser.add_argument("--seconds", type=float, default=120, help="for each size of crowd")
    parser.add_argument("--flood", type=int, default=0, help="clicks a second from one more player")
    parser.add_argument(
        "--typing", action="store_true", help="flood with 1,000 typed moves at once"
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(run(Path(folder), core_for_the_bot(), options))


async def run(folder: Path, core: int, options: argparse.Namespace) -> None:
    sizes, seconds = options.players, options.seconds
    async with stand_in(folder, NETWORK_DELAY) as discord:
        bot = await discord.start(core)
        players = crowd(discord, max(sizes))
        flooder = (Typist if options.typing else Player)(discord, 10**6, VARIANTS["klondike-1"])
        await seat([flooder, *players])
        # A pause for garbage collection in this process would count as the bot's delay.
        gc.disable()
        for size in sizes:
            record, before = Record(), bot.cpu_seconds()
            await asyncio.gather(
                play(players[:size], GAP, seconds, record), _flood(flooder, options.flood, seconds)
            )
            report(size, record, bot, seconds, bot.cpu_seconds() - before)
            gc.collect()
        print(f"Peak memory {bot.mebibytes('VmHWM'):.0f} MiB")


async def _flood(flooder: Player, rate: int, seconds: float) -> None:
    """Send `rate` clicks a second from one player, without waiting for the answers."""
    start = time.monotonic()
    async with asyncio.TaskGroup() as group:
        for number in range(int(rate * seconds)):
            await asyncio.sleep(start + number / rate - time.monotonic())
            group.create_task(flooder.click())


def report(size: int, record: Record, bot: BotProcess, seconds: float, cpu: float) -> None:
    clicks, served = record.counts.total() + record.unanswered, record.served
    print(
        f"{size} players: {clicks:,} clicks, {len(served) / seconds:.0f} served a second, "
        f"{sum(each <= TARGET for each in served) / clicks:.2%} within {TARGET * 1000:.0f} ms, "
        f"{record.unanswered} unanswered, {len(record.lost_games(bot.database))} games lost moves; "
        f"the core {cpu / seconds:.0%} busy, {cpu / len(served) * 1000:.1f} ms a served click"
    )
    print(f"  {'ms':8} {'clicks':>7} {'median':>7} {'99%':>7} {'worst':>7}")
    for kind, each in [("served", served), *sorted(record.seconds.items())]:
        figures = "".join(f" {ms:7.0f}" for ms in np.percentile(each, (50, 99, 100)) * 1000)
        print(f"  {kind:8} {len(each):7}{figures}", flush=True)


if __name__ == "__main__":
    main()
