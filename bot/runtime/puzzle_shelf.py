"""A cache of puzzles that are generated in advance, so that no player waits for one."""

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
"""A kind of puzzle: its variant and its grade."""

DEPTH = 3
NOBODY = 0


class PuzzleShelf:
    """Keeps a few ready-made puzzles of each variant and grade that has been asked for.

    They are only in memory, since they can be generated again quickly after a restart.
    """

    def __init__(self, lane: Queue, chance: Random) -> None:
        self._lane, self._chance = lane, chance
        self._ready: dict[Sort, deque[Puzzle]] = {}
        self._aims: dict[Sort, Iterator[Aim]] = defaultdict(lambda: cycle(Aim))
        self._restocking: asyncio.Task[None] | None = None

    async def take(self, player: int, variant: Variant, grade: int) -> Puzzle:
        """Remove and return a ready puzzle, or generate one, with any goal, if none is ready."""
        if ready := self._ready.get((variant, grade)):
            return ready.popleft()
        aims = self._chance.sample(list(Aim), len(Aim))
        return await self._lane.run(player, partial(generate, variant, grade, aims, self._dice()))

    def stock(self, variant: Variant, grade: int) -> None:
        """Start generating puzzles of this variant and grade in the background."""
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
                # Search in short bursts, so that neither a waiting player nor a shutdown is held
                # up.
                while not (puzzle := await self._lane.run(NOBODY, spell)):
                    pass
                self._ready[sort].append(puzzle)

    def _dice(self) -> Random:
        return Random(self._chance.getrandbits(128))
