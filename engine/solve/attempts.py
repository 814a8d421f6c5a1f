"""Spending a budget on best-first searches of one position, one after another."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from engine.solve.answer import Budget, Result
from engine.solve.frontier import EXHAUSTED, PAUSED, WORK, Frontier, Words, line_to, open_frontier

SLICE = 20
"""The effort spent between two looks at the clock."""

_BYTES_PER_EFFORT = 16 << 10
_LEAST_MEMORY = 36 << 20
_MOST_MEMORY = 640 << 20
_BYTES_BESIDE_A_BOARD = 32


class Attempt(NamedTuple):
    advance: Callable[[Frontier, int], int]
    """Searches on until so much work is done. Gives the goal's node, or why `pop` gave none."""
    proves: bool
    """Whether it leaves out only moves that can never be needed."""
    nodes: int | None
    """It is given up on meeting this many positions; with None, when memory is full."""


class Outcome(NamedTuple):
    result: Result
    line: list[int]
    work: int


class Puzzle(NamedTuple):
    root: Words
    key_words: int
    work_per_effort: int

    def most_nodes(self, budget: Budget) -> int:
        """How many positions one attempt may keep in memory."""
        memory = min(max(budget.effort * _BYTES_PER_EFFORT, _LEAST_MEMORY), _MOST_MEMORY)
        return memory // (self.root.nbytes + _BYTES_BESIDE_A_BOARD)


def try_in_turn(puzzle: Puzzle, attempts: Iterable[Attempt], budget: Budget) -> Outcome:
    allowed, work = budget.effort * puzzle.work_per_effort, 0
    for attempt in attempts:
        if work >= allowed or budget.expired():
            break
        result, line, spent = _try(puzzle, attempt, allowed - work, budget)
        work += spent
        if result is not Result.UNKNOWN:
            return Outcome(result, line, work)
    return Outcome(Result.UNKNOWN, [], work)


def variations(weights: Sequence[int]) -> Iterator[list[int]]:
    """Endless other weights, the same each time: where one set goes astray, another may not."""
    chance = random.Random(0)
    while True:
        yield [round(weight * 4 ** chance.uniform(-1, 0.5)) for weight in weights]


def _try(puzzle: Puzzle, attempt: Attempt, allowed: int, budget: Budget) -> Outcome:
    nodes = min(attempt.nodes or allowed + 1, puzzle.most_nodes(budget))
    frontier = open_frontier(puzzle.root, puzzle.key_words, nodes)
    work = 0
    while True:
        node = attempt.advance(frontier, min(work + SLICE * puzzle.work_per_effort, allowed))
        work = frontier.tally.item(WORK)
        if node >= 0:
            return Outcome(Result.WON, line_to(frontier, node), work)
        if node == EXHAUSTED and attempt.proves:
            return Outcome(Result.LOST, [], work)
        if node != PAUSED or work >= allowed or budget.expired():
            return Outcome(Result.UNKNOWN, [], work)
