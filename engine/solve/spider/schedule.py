"""Spider's solver: which searches to run on a position, and in what order.

A *pass* is one beam search to the end of the game. A *siege* is a series of passes that retry parts
of the best line so far, with randomly varied weights.
"""

from collections.abc import Iterator
from functools import cache
from itertools import count

import numpy as np

from engine.games.spider import Spider
from engine.position import Position
from engine.solve.answer import Answer, Budget, Result
from engine.solve.spider.attempts import NOTHING, Attempts, Trial
from engine.solve.spider.layout import DEAL, Numbers, Record
from engine.solve.spider.moves import PLAIN, SPLITS
from engine.solve.spider.translate import every_card, read_line
from engine.solve.spider.tuned import SOLVER, SPREAD
from engine.solve.spider.weights import flatten, price_list, unflatten

FIRST_WIDTH = {1: 2, 2: 5, 4: 16}
SIEGE_WIDTH = 128
"""The widest beam for a pass from the start. If that fails, the solver turns to `siege`."""
SIEGE_PATIENCE = 8
"""How many beam searches in a row may come no closer to a win before `siege` gives up."""
FIRST_PROOF = 16
"""The position limit of the first exhaustive search, which settles the smallest endgames at once.
"""
NUDGES = 64
"""How many randomly varied sets of weights `siege` picks from."""
JITTER = 2.5
"""The standard deviation of the random changes to the weights, in multiples of `SPREAD`."""

_PRICES = price_list(SOLVER)


def search(rules: Spider, position: Position, budget: Budget) -> Answer:
    """Look for a win with every card known, or for the proof that there is none."""
    attempts = Attempts(every_card(rules, position), budget, _PRICES)
    scheduled = schedule(attempts, FIRST_WIDTH[rules.suits])
    while not attempts.are_over():
        trial = next(scheduled)
        if trial.won:
            return Answer(Result.WON, read_line(attempts.shortened(trial.line)))
        if trial.lost:
            return Answer(Result.LOST)
    return Answer(Result.UNKNOWN)


def schedule(attempts: Attempts, width: int) -> Iterator[Trial]:
    """Run searches without end, and yield the outcome of each.

    Beam searches of doubling width come first, and then sieges. Ever larger exhaustive searches run
    in between.
    """
    yield attempts.proof(FIRST_PROOF)
    proof = FIRST_PROOF * 8
    while width <= SIEGE_WIDTH:
        yield attempts.beam(_PRICES, width, PLAIN, seed=width)
        if width >= 16:
            yield attempts.proof(proof := proof * 3)
        width *= 2
    rng = np.random.RandomState(0)
    for sieges in count():
        if proof < attempts.room:
            yield attempts.proof(proof := proof * 4)
        yield from siege(attempts, SIEGE_WIDTH << min(sieges, 3), rng)


def siege(attempts: Attempts, width: int, rng: np.random.RandomState) -> Iterator[Trial]:
    """Run beam searches with random weights, and yield each outcome, until they stop improving.

    Each starts from the beginning, or from one of the deals in the line that has come closest to a
    win.

    This was designed on deals 13866 and 28241, so judge a change to it on other deals.
    """
    closest, stale = NOTHING, 0
    while stale < SIEGE_PATIENCE:
        prices = nudged_prices(rng.randint(NUDGES))
        scope = SPLITS if rng.randint(2) else PLAIN
        opening = up_to_a_deal(closest.line, rng)
        trial = attempts.beam(prices, width, scope, rng.randint(1 << 30), opening)
        yield trial
        stale += 1
        if trial.distance < closest.distance:
            closest, stale = trial, 0


def up_to_a_deal(line: Numbers, rng: np.random.RandomState) -> Numbers:
    cuts = np.append(0, np.flatnonzero(line == DEAL) + 1)
    return line[: rng.choice(cuts)]


@cache
def nudged_prices(number: int) -> Record:
    """Return the cost tables for a random variation of the solver's weights, seeded by `number`.

    Moves cost nothing in them, since any win will do.
    """
    spread = flatten(SPREAD)
    nudges = np.random.RandomState(number).normal(0, JITTER, len(spread)) * spread
    weights = unflatten(flatten(SOLVER) + nudges, SOLVER)
    return price_list(weights._replace(move=0, patience=8 << number % 2, last_patience=20))
