"""A few puzzles of each sort that has been asked for, made ahead so that no player waits."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import cycle
from random import Random
from typing import TypeAlias

from bot.runtime.workers import Busy, Queue
from engine.games.catalog import Variant
from engine.puzzles.generator import generate, try_some_games
from engine.puzzles.goal import Aim
from engine.puzzles.puzzle import Puzzle

Sort: TypeAlias = tuple[Variant, int]
"""A variant and a grade."""

DEPTH = 3
NOBODY = 0


class PuzzleShelf:
    """It is in memory alone: a restart loses nothing that cannot be made again in a moment."""

    def __init__(self, lane: Queue, chance: Random) -> None:
        self._lane, self._chance = lane, chance
        self._ready: dict[Sort, deque[Puzzle]] = {}
        self._aims: dict[Sort, Iterator[Aim]] = defaultdict(lambda: cycle(Aim))
        self._restocking: asyncio.Task[None] | None = None

    async def take(self, player: int, variant: Variant, grade: int) -> Puzzle:
        """With none ready, the player gets the first that is found, whatever its goal."""
        if ready := self._ready.get((variant, grade)):
            return ready.popleft()
        aims = self._chance.sample(list(Aim), len(Aim))
        return await self._lane.run(player, partial(generate, variant, grade, aims, self._dice()))

    def stock(self, variant: Variant, grade: int) -> None:
        """Fill the shelf with this sort, in the background."""
        self._ready.setdefault((variant, grade), deque())
        if not self._restocking or self._restocking.done():
            self._restocking = asyncio.create_task(self._fill())

    async def stocked(self) -> None:
        if self._restocking:
            await self._restocking

    def close(self) -> None:
        if self._restocking:
            self._restocking.cancel()

    async def _fill(self) -> None:
        with suppress(Busy):
            while low := [sort for sort, ready in self._ready.items() if len(ready) < DEPTH]:
                sort = min(low, key=lambda sort: len(self._ready[sort]))
                spell = partial(try_some_games, *sort, [next(self._aims[sort])], self._dice())
                # In short spells, so that neither a waiting player nor a shutdown is held up.
                while not (puzzle := await self._lane.run(NOBODY, spell)):
                    pass
                self._ready[sort].append(puzzle)

    def _dice(self) -> Random:
        return Random(self._chance.getrandbits(128))
