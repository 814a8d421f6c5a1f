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
"""The effort spent between two looks at the clock."""

_BYTES_PER_EFFORT = 16 << 10
_LEAST_MEMORY = 36 << 20
_MOST_MEMORY = 640 << 20
_BYTES_BESIDE_A_BOARD = 32


class SearchRun(NamedTuple):
    advance: Callable[[Frontier, int], int]
    """Searches on until so many steps are taken. Gives the goal's node, or why `pop` gave none."""
    proves: bool
    """Whether it leaves out only moves that can never be needed."""
    nodes: int | None
    """It is given up on meeting this many positions; with None, when memory is full."""


class Finding(NamedTuple):
    result: Result
    line: list[int]
    """For a win, its moves as the search numbers them."""
    steps: int
    """Positions generated and expanded."""


class Problem(NamedTuple):
    """The position to search from, and what the search must know about its game."""

    root: MachineWords
    key_words: int
    """How many of a position's words tell it from others."""
    steps_per_effort: int

    def most_nodes(self, budget: Budget) -> int:
        """How many positions one attempt may keep in memory."""
        memory = min(max(budget.effort * _BYTES_PER_EFFORT, _LEAST_MEMORY), _MOST_MEMORY)
        return memory // (self.root.nbytes + _BYTES_BESIDE_A_BOARD)


def try_in_turn(problem: Problem, attempts: Iterable[SearchRun], budget: Budget) -> Finding:
    """Make one attempt after another, until one settles the problem or the budget is spent."""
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
    """Endless other weights, the same each time: where one set goes astray, another may not."""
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
