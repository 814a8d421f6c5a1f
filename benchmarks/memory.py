"""Measure the bot's memory over many clicks, to show whether it leaks. Linux only."""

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
"""How many players are playing at any one time."""
VISIT = 200
"""Clicks that a player makes before a new one takes over, so that a leak per player shows."""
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
                    # Stay under the bot's rate limit for one player.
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
