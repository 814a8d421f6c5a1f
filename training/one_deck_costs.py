"""Tune a set of Klondike or FreeCell weights, on deals that no benchmark reports on."""

import argparse
import statistics
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from engine.games.catalog import VARIANTS
from engine.games.klondike import Klondike
from engine.position import Position
from engine.rules import play_all
from engine.solve.answer import Budget, Result
from engine.solve.one_deck.attempts import Finding, try_in_turn
from engine.solve.one_deck.freecell import best_first as freecell
from engine.solve.one_deck.freecell import estimate
from engine.solve.one_deck.freecell.board import pack, play_line
from engine.solve.one_deck.freecell.schedule import QUICK_NODES, SHORT_NODES
from engine.solve.one_deck.klondike import best_first as klondike
from engine.solve.one_deck.klondike import pricing, schedule
from engine.solve.one_deck.klondike.choices import Thoroughness
from engine.solve.one_deck.klondike.hint import plan_by
from engine.solve.one_deck.klondike.state import read_table
from engine.solve.one_deck.klondike.write_out import write_out

FIRST_DEAL = 200_001
POPULATION, KEPT = 12, 4
"""How many candidates each generation tries, and how many of the best are averaged."""
SPREAD = 0.35
BUDGET = Budget(1000)

# Costs are in moves. A failed search costs *_FAILURE, and every *_STEPS search steps cost one.
FREECELL_FAILURE, FREECELL_STEPS = 105, 1000
KLONDIKE_FAILURE, KLONDIKE_STEPS = 190, 2000
HINT_FAILURE = 1500


class Objective(NamedTuple):
    """A set of weights to tune, and the function that gives their cost on one deal."""

    variant: str
    weights: estimate.FreeCellWeights | pricing.KlondikeWeights
    cost: Callable[[Sequence[int], Position], float]


def freecell_short(weights: Sequence[int], position: Position) -> float:
    board = pack(position.table)
    opening = play_line(board, [])
    attempt = freecell.attempt(estimate.FreeCellWeights(*weights), SHORT_NODES)
    result, line, steps = try_in_turn(freecell.problem(board), [attempt], BUDGET)
    moves = len(opening + play_line(board, line)) if result is Result.WON else FREECELL_FAILURE
    return moves + steps / FREECELL_STEPS


def freecell_quick(weights: Sequence[int], position: Position) -> float:
    board = pack(position.table)
    play_line(board, [])
    attempt = freecell.attempt(estimate.FreeCellWeights(*weights), QUICK_NODES)
    _, line, steps = try_in_turn(freecell.problem(board), [attempt], BUDGET)
    return steps + 10 * len(line)


def klondike_short(rules: Klondike, weights: Sequence[int], position: Position) -> float:
    style = Thoroughness(thorough=False, patient=False)
    _, line, steps = _klondike(rules, weights, position, style, schedule.SHORT_NODES)
    moves = write_out(rules, position, line, auto_move=True) if line else ()
    return (len(moves) or KLONDIKE_FAILURE) + steps / KLONDIKE_STEPS


def klondike_quick(rules: Klondike, weights: Sequence[int], position: Position) -> float:
    style = Thoroughness(thorough=rules.draw == 3, patient=rules.draw == 1)
    _, line, steps = _klondike(rules, weights, position, style, schedule.QUICK_NODES)
    return steps + 50 * len(write_out(rules, position, line, auto_move=False))


def klondike_hint(rules: Klondike, weights: Sequence[int], position: Position) -> float:
    played = 0
    while moves := plan_by(pricing.KlondikeWeights(*weights), rules, position.table):
        position, played = play_all(rules, position, moves), played + len(moves)
    return played if rules.is_won(position.table) else HINT_FAILURE


def _klondike(
    rules: Klondike, weights: Sequence[int], position: Position, style: Thoroughness, nodes: int
) -> Finding:
    deal, root = read_table(rules, position)
    prices = pricing.prices(pricing.KlondikeWeights(*weights), position)
    return try_in_turn(
        klondike.problem(root), [klondike.attempt(deal, style, prices, nodes)], BUDGET
    )


OBJECTIVES = {
    "freecell-short": Objective("freecell", estimate.SHORT, freecell_short),
    "freecell-quick": Objective("freecell", estimate.QUICK, freecell_quick),
    **{
        f"klondike-{draw}-{name}": Objective(
            f"klondike-{draw}", weights[draw], partial(cost, Klondike(draw))
        )
        for draw in (1, 3)
        for name, weights, cost in (
            ("short", pricing.SHORT, klondike_short),
            ("quick", pricing.QUICK, klondike_quick),
            ("hint", pricing.HINT, klondike_hint),
        )
    },
}


def tune(objective: Objective, generations: int, deals: int) -> None:
    """Print better weights after each generation of an evolution strategy.

    It works on the weights' logarithms, and uses new deals for each generation.
    """
    chance = np.random.default_rng(0)
    centre = np.log1p(objective.weights)
    for generation in range(generations):
        first = FIRST_DEAL + generation * deals
        positions = [VARIANTS[objective.variant].deal(first + n) for n in range(deals)]
        steps = chance.normal(
            0, SPREAD * (1 - generation / generations / 2), (POPULATION // 2, len(centre))
        )
        population = np.maximum(centre + np.vstack([steps, -steps]), 0)
        costs = [
            statistics.fmean(objective.cost(weights, position) for position in positions)
            for weights in np.expm1(population).round().astype(int).tolist()
        ]
        centre = population[np.argsort(costs)[:KEPT]].mean(axis=0)
        tuned = type(objective.weights)(*np.expm1(centre).round().astype(int).tolist())
        print(f"{statistics.median(costs):10.2f}  {tuned}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("objective", choices=OBJECTIVES)
    parser.add_argument("--generations", type=int, default=30)
    parser.add_argument("--deals", type=int, default=200)
    arguments = parser.parse_args()
    tune(OBJECTIVES[arguments.objective], arguments.generations, arguments.deals)


if __name__ == "__main__":
    main()
