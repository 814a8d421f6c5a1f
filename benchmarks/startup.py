"""From launch to the first table, compiled and not: `python -m benchmarks.startup`, on Linux."""

import asyncio
import os
import statistics
import tempfile
import time
from pathlib import Path

from tests.support.loopback.person import Person
from tests.support.loopback.stand_in import StandIn, stand_in

STARTS = 10


async def start_once(discord: StandIn, player: int) -> tuple[float, float, float]:
    """Seconds until connected and until a first deal is shown, and the MiB then in use."""
    began = time.monotonic()
    bot = await discord.start(
        min(os.sched_getaffinity(0)), NUMBA_CACHE_DIR=str(discord.folder / "solvers")
    )
    connected = time.monotonic()
    person = Person(discord, player)
    await person.slash("spider new", suits=2)
    if person.place is None:
        raise RuntimeError(f"No table was shown:\n{bot.log}")
    figures = connected - began, time.monotonic() - began, bot.mebibytes()
    await bot.stop()
    return figures


async def run(folder: Path) -> None:
    async with stand_in(folder) as discord:
        first, *later = [await start_once(discord, player) for player in range(1, STARTS + 2)]
    print(f"{'':22} connected  first table   memory")
    for name, (connected, shown, memory) in {
        "compiling": first,
        f"compiled, median of {STARTS}": map(statistics.median, zip(*later, strict=True)),
        "compiled, worst": map(max, zip(*later, strict=True)),
    }.items():
        print(f"{name:22} {connected:7.2f} s {shown:10.2f} s {memory:4.0f} MiB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(run(Path(temporary)))
