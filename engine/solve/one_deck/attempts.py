"""Spending a budget on best-first searches of one position, one after another."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from engine.solve.answer import Budget, Result
from engine.solve.one_deck.frontier import (
    EXHAUSTED,
    PAUSED,
    STEPS,
    Frontier,
    MachineWords,
    line_to,
    open_frontier,
)

SLICE = 20
"""The effort spent between two calls of `Budget.expired`."""

_BYTES_PER_EFFORT = 16 << 10
_LEAST_MEMORY = 36 << 20
_MOST_MEMORY = 640 << 20
_BYTES_BESIDE_A_BOARD = 32


class SearchRun(NamedTuple):
    """One best-first search to try, with its limits."""

    advance: Callable[[Frontier, int], int]
    """A function that continues the search until its step count reaches the given number.

    It returns the goal's node, or else `PAUSED`, `FULL` or `EXHAUSTED`.
    """
    proves: bool
    """Whether running out of positions proves a loss, because no move that a win needs is skipped.
    """
    nodes: int | None
    """The most positions to store before giving up, or None for as many as memory allows."""


class Finding(NamedTuple):
    result: Result
    line: list[int]
    """The winning moves in the search's own integer encoding, or an empty list."""
    steps: int
    """The work done: the number of positions generated plus the number expanded."""


class Problem(NamedTuple):
    """The position to search from, and what the search must know about its game."""

    root: MachineWords
    key_words: int
    """How many leading 64-bit words of a position are compared to detect duplicates."""
    steps_per_effort: int

    def most_nodes(self, budget: Budget) -> int:
        """How many positions one attempt may keep in memory."""
        memory = min(max(budget.effort * _BYTES_PER_EFFORT, _LEAST_MEMORY), _MOST_MEMORY)
        return memory // (self.root.nbytes + _BYTES_BESIDE_A_BOARD)


def try_in_turn(problem: Problem, attempts: Iterable[SearchRun], budget: Budget) -> Finding:
    """Run the attempts in order, until one finds a win or proves a loss, or the budget is spent."""
    allowed, steps = budget.effort * problem.steps_per_effort, 0
    for attempt in attempts:
        if steps >= allowed or budget.expired():
            break
        result, line, spent = _try(problem, attempt, allowed - steps, budget)
        steps += spent
        if result is not Result.UNKNOWN:
            return Finding(result, line, steps)
    return Finding(Result.UNKNOWN, [], steps)


def variations(weights: Sequence[int]) -> Iterator[list[int]]:
    """Yield random variations of `weights` without end, in the same order on every call.

    A deal that defeats one set of weights may be easy for another.
    """
    chance = random.Random(0)
    while True:
        yield [round(weight * 4 ** chance.uniform(-1, 0.5)) for weight in weights]


def _try(problem: Problem, attempt: SearchRun, allowed: int, budget: Budget) -> Finding:
    nodes = min(attempt.nodes or allowed + 1, problem.most_nodes(budget))
    frontier = open_frontier(problem.root, problem.key_words, nodes)
    steps = 0
    while True:
        node = attempt.advance(frontier, min(steps + SLICE * problem.steps_per_effort, allowed))
        steps = frontier.tally.item(STEPS)
        if node >= 0:
            return Finding(Result.WON, line_to(frontier, node), steps)
        if node == EXHAUSTED and attempt.proves:
            return Finding(Result.LOST, [], steps)
        if node != PAUSED or steps >= allowed or budget.expired():
            return Finding(Result.UNKNOWN, [], steps)
