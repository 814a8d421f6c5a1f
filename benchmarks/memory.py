"""Whether the bot's memory stays flat: `python -m benchmarks.memory [CLICKS]`, on Linux."""

import argparse
import asyncio
import itertools
import tempfile
from collections import Counter
from operator import length_hint
from pathlib import Path

from engine.games.catalog import VARIANTS
from tests.support.loopback.crowd import Player, Record
from tests.support.loopback.stand_in import stand_in

AT_ONCE = 40
VISIT = 200
"""Clicks before a player leaves and a new one comes, so that whatever is kept of each shows."""
READINGS = 20


async def run(folder: Path, clicks: int) -> None:
    async with stand_in(folder) as discord:
        bot = await discord.start()
        print(f"{0:7} clicks {bot.mebibytes():6.1f} MiB", flush=True)
        record, numbers, variants = Record(), itertools.count(1), itertools.cycle(VARIANTS.values())
        to_make = iter(range(1, clicks + 1))

        async def keep_a_seat_filled() -> None:
            while length_hint(to_make):
                player = Player(discord, next(numbers), next(variants))
                player.record = record
                for made in itertools.islice(to_make, VISIT):
                    await player.click()
                    if made % (clicks // READINGS) == 0:
                        print(f"{made:7} clicks {bot.mebibytes():6.1f} MiB", flush=True)
                    # Slower than a flood, which would be turned away.
                    await asyncio.sleep(0.3)

        await asyncio.gather(*(keep_a_seat_filled() for _ in range(AT_ONCE)))
        print(f"Peak {bot.mebibytes('VmHWM'):.1f} MiB; {next(numbers) - 1} players")
        print(dict(record.counts + Counter(unanswered=record.unanswered)))
        print(f"{len(record.lost_games(bot.database))} games lost moves")
        await bot.stop()
        print(f"The database is {bot.database.stat().st_size / 2**20:.1f} MiB")
        print(f"{bot.log.count('ERROR')} errors were logged")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clicks", type=int, nargs="?", default=200_000)
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(run(Path(temporary), parser.parse_args().clicks))
