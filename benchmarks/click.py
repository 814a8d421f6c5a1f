"""Measure the CPU time that the bot's real process spends on one click. Linux only.

The time covers all threads, from receiving the gateway's frame to parsing Discord's response.
For comparison, the "baseline" is the time that plain Pillow takes just to draw the same table.
"""

import asyncio
import random
import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from bot.runtime.admission import LEAST_COST
from bot.screens.table import live_scene
from bot.store import games
from bot.store.sqlite.database import Database
from engine.controls.taps import choices
from engine.games.catalog import VARIANTS, Variant
from tests.support.loopback.person import Person
from tests.support.loopback.stand_in import BotProcess, StandIn, stand_in
from tests.support.pictures import draw_baseline

GAMES = 3
CLICKS_A_GAME = 50
QUIET = LEAST_COST
"""Seconds between clicks: enough to stay under the rate limit and let the bot finish its work."""
EARLY, LATE = 20, 2000
"""The two lengths of game, in turns, at which the cost of a click is compared."""
OTHER_TURNS = ("Deal", "Draw", "Undo", "Redo", "Tidy")


class Cost(NamedTuple):
    """One click's CPU seconds, those of its baseline drawing, and its requests to Discord."""

    click: float
    baseline: float
    requests: int


class Bench:
    """Plays games against a running bot, and measures the cost of each click."""

    def __init__(self, discord: StandIn, bot: BotProcess, database: Database) -> None:
        self._discord, self._bot, self._database = discord, bot, database
        self._players = count(1)

    async def seat(self, variant: Variant, deal: int) -> Person:
        """Return a new player who has started the given deal."""
        person, solitaire = Person(self._discord, next(self._players)), variant.solitaire
        choice = {solitaire.option: variant.choice} if solitaire.option else {}
        await person.slash(f"{solitaire.key} new", deal=deal, **choice)
        return person

    async def press(self, person: Person, label: str) -> Cost:
        before, start = person.place, self.bot_seconds()
        exchange = await person.press(label)
        await asyncio.sleep(QUIET)
        seconds, place = self.bot_seconds() - start, person.place
        saved = place and await games.load(self._database.read, place.game)
        if not saved or (place == before and label != "Deal"):
            raise RuntimeError(f"{label} did not play: {exchange.text}")
        taps = choices(saved.game.rules, saved.game.table, compound=True).taps
        scene = replace(live_scene(saved), taps=taps)
        # The first drawing converts any new sprites, which should not be timed.
        draw_baseline(scene)
        start = time.thread_time()
        draw_baseline(scene)
        return Cost(seconds, time.thread_time() - start, exchange.requests)

    async def play(self, variant: Variant, deal: int) -> list[Cost]:
        """Play a new game with random clicks, mostly taps on piles, and return each one's cost."""
        person, chance = await self.seat(variant, deal), random.Random(deal)
        piles = {pile.label for row in variant.solitaire.buttons for pile in row}
        costs = []
        for _ in range(CLICKS_A_GAME):
            taps = [label for label in person.buttons if label in piles]
            others = [label for label in person.buttons if label in OTHER_TURNS]
            labels = others if not taps or (others and chance.random() < 0.2) else taps
            costs.append(await self.press(person, chance.choice(labels)))
        return costs

    async def long_game(self, turns: int) -> Person:
        """Return a player whose game is `turns` long, from moving one jack back and forth."""
        person = await self.seat(VARIANTS["spider-2"], 1)
        moves = ["2-3", *["3-9", "9-3"] * turns][:turns]
        for first in range(0, turns, 1000):
            await person.slash("spider move", moves=" ".join(moves[first : first + 1000]))
        await asyncio.sleep(QUIET)
        return person

    def bot_seconds(self) -> float:
        """Return the CPU time that the bot's process has used so far."""
        # The kernel's clock id for another process's CPU time, as clock_getcpuclockid(3) makes it.
        return time.clock_gettime(~self._bot.process.pid << 3 | 2)


@asynccontextmanager
async def bench() -> AsyncIterator[Bench]:
    with tempfile.TemporaryDirectory() as folder:
        async with stand_in(Path(folder)) as discord:
            bot = await discord.start()
            database = await Database.open(bot.database)
            try:
                yield Bench(discord, bot, database)
            finally:
                await database.close()


def _milliseconds(costs: Sequence[Cost]) -> float:
    return 1000 * statistics.mean(cost.click for cost in costs)


async def _every_variant(table: Bench) -> None:
    costs: dict[str, list[Cost]] = {key: [] for key in VARIANTS}
    for deal in range(GAMES + 1):
        for key, variant in VARIANTS.items():
            played = await table.play(variant, deal + 1)
            costs[key] += played if deal else []  # The first round only fills the caches.
    print("variant     clicks  click ms  baseline ms  share  most requests")
    for key, each in costs.items():
        click, baseline = _milliseconds(each), 1000 * statistics.mean(c.baseline for c in each)
        requests = max(cost.requests for cost in each)
        share = click / baseline
        print(f"{key:11}{len(each):7}{click:10.2f}{baseline:13.2f}{share:7.2f}{requests:15}")


async def _early_and_late(table: Bench) -> None:
    costs: dict[tuple[str, int], list[Cost]] = {}
    for _ in range(8):
        people = {turns: await table.long_game(turns) for turns in (EARLY, LATE)}
        for label in ("8", "Undo") * 5:
            for turns, person in people.items():
                costs.setdefault((label, turns), []).append(await table.press(person, label))
    for name, label in (("A tap", "8"), ("Undo", "Undo")):
        early, late = (_milliseconds(costs[label, turns]) for turns in (EARLY, LATE))
        print(
            f"{name}: {early:.2f} ms at turn {EARLY}, {late:.2f} at {LATE:,}: {late / early:.2f}×"
        )


async def main() -> None:
    async with bench() as table:
        await _every_variant(table)
        await _early_and_late(table)


if __name__ == "__main__":
    asyncio.run(main())
