"""Measure how quickly players in many races are answered, and how far the races' posts lag.

`python -m benchmarks.races [--players N] [--races N] [--seconds S] [--old-posts]`
It needs Linux and two cores.
"""

import argparse
import asyncio
import gc
import itertools
import tempfile
import time
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Awaitable, Iterable
from pathlib import Path

import numpy as np

from benchmarks.load import GAP, NETWORK_DELAY, core_for_the_bot, report
from bot.store.sqlite.inspection import read_only
from engine.games.catalog import VARIANTS
from tests.support.loopback import payloads
from tests.support.loopback.api import Change
from tests.support.loopback.crowd import Player, Record, play
from tests.support.loopback.exchange import Exchange
from tests.support.loopback.stand_in import StandIn, stand_in

SAMPLE = 0.1
"""Seconds between readings of the posts' versions in the database."""


class PersistentPlayer(Player):
    """A random player who never starts another game, since a race allows only one attempt."""

    def choose_at_table(self, is_tired: bool) -> tuple[str, Awaitable[Exchange]]:
        return super().choose_at_table(is_tired=False)


async def run(folder: Path, core: int, options: argparse.Namespace) -> None:
    async with stand_in(folder, NETWORK_DELAY) as discord:
        bot = await discord.start(core)
        posts, racers = await _start_races(discord, options.races, options.players)
        if options.old_posts:
            await bot.stop()
            bot = await discord.start(core)
        await asyncio.sleep(10)
        # A pause for garbage collection in this process would count as the bot's delay.
        gc.disable()
        discord.api.changes.clear()
        record, before = Record(), bot.cpu_seconds()
        playing = asyncio.create_task(play(racers, GAP, options.seconds, record))
        watching = asyncio.create_task(_lags(bot.database, playing))
        await playing
        report(len(racers), record, bot, options.seconds, bot.cpu_seconds() - before)
        lags = np.percentile(await watching, (50, 99, 100))
        print(f"{len(posts)} posts were behind by {lags[0]:.1f} s at the median, ", end="")
        print(f"{lags[1]:.1f} s at the 99th percentile and {lags[2]:.1f} s at worst")
        _report_edits(discord.api.changes)


async def _start_races(
    discord: StandIn, races: int, players: int
) -> tuple[list[Exchange], list[PersistentPlayer]]:
    """Start the races and join the players to them. Return the races' exchanges, and the players.

    The caller must keep the exchanges, or the stand-in forgets their interaction tokens.
    """
    variants = list(itertools.islice(itertools.cycle(VARIANTS.values()), races))
    racers = [
        PersistentPlayer(discord, number + 1, variants[number % races]) for number in range(players)
    ]
    for number, racer in enumerate(racers):
        racer.channel = 1 + number % races % payloads.CHANNELS
    posts = []
    for host in racers[:races]:
        solitaire = host.variant.solitaire
        option = {solitaire.option: host.variant.choice} if solitaire.option else {}
        posts.append(await host.slash(f"{solitaire.key} race", **option))
    waiting = iter(enumerate(racers))

    async def usher() -> None:
        for number, racer in waiting:
            await racer.press("Join", on=posts[number % races].message)

    await asyncio.gather(*(usher() for _ in range(8)))
    return posts, racers


async def _lags(database: Path, playing: asyncio.Task[None]) -> list[float]:
    """Return the seconds that each change to a race took to appear in the race's post."""
    changed_at: dict[int, dict[int, float]] = defaultdict(dict)
    lags: list[float] = []
    with read_only(database) as connection:
        while not playing.done() or any(changed_at.values()):
            now = time.monotonic()
            for post, version, shown in connection.execute("SELECT id, version, shown FROM posts"):
                pending = changed_at[post]
                for unshown in range(shown + 1, version + 1):
                    pending.setdefault(unshown, now - SAMPLE)
                lags += [now - pending.pop(each) for each in list(pending) if each <= shown]
            await asyncio.sleep(SAMPLE)
    return lags


def _report_edits(changes: list[Change]) -> None:
    by_post, by_channel = defaultdict(list), defaultdict(list)
    for at, message, channel in changes:
        by_post[message].append(at)
        if channel:
            by_channel[channel].append(at)
    gap = min(np.diff(times).min(initial=np.inf) for times in by_post.values())
    print(
        f"{len(changes):,} edits: at least {gap:.2f} s apart in a post, "
        f"at most {_busiest([[each.at for each in changes]], 1)} in a second, "
        f"and at most {_busiest(by_channel.values(), 6)} through one channel in six seconds"
    )


def _busiest(series: Iterable[list[float]], seconds: float) -> int:
    """Return the most events that any one series of times has within a span of `seconds`."""
    counts = (
        bisect_left(times, at + seconds) - number
        for times in series
        for number, at in enumerate(times)
    )
    return max(counts, default=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=400)
    parser.add_argument("--races", type=int, default=40)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument(
        "--old-posts",
        action="store_true",
        help="restart first, so that interaction tokens are lost",
    )
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(run(Path(folder), core_for_the_bot(), parser.parse_args()))


if __name__ == "__main__":
    main()
