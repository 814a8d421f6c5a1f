"""Klondike's solver: a series of searches, first for a short win and then more thorough."""

from collections.abc import Iterator

from engine.games.klondike import Klondike
from engine.position import Position
from engine.solve.answer import Answer, Budget, Result
from engine.solve.one_deck.attempts import SearchRun, try_in_turn, variations
from engine.solve.one_deck.frontier import FULL, Frontier
from engine.solve.one_deck.klondike.best_first import STEPS_PER_EFFORT, Prices, attempt, problem
from engine.solve.one_deck.klondike.choices import Thoroughness
from engine.solve.one_deck.klondike.pricing import QUICK, SHORT, KlondikeWeights, prices
from engine.solve.one_deck.klondike.state import Constants, read_table
from engine.solve.one_deck.klondike.write_out import write_out

SHORT_NODES = 10_000
QUICK_NODES = 30_000
RETRY_NODES = 100_000
MOST_LINES = 8
"""How many wins that auto-move spoils may be found before the search gives up.

The budget alone is no limit, because an attempt on a small position uses almost none of it.
"""


def search(rules: Klondike, position: Position, budget: Budget) -> Answer:
    """Look for a win that works with auto-move on or off, or for a proof that there is no win."""
    deal, root = read_table(rules, position)
    attempts = _attempts(deal, position)
    for _ in range(MOST_LINES):
        result, line, steps = try_in_turn(problem(root), attempts, budget)
        if result is not Result.WON:
            return Answer(result)
        if moves := write_out(rules, position, line, auto_move=True):
            return Answer(result, moves)
        budget = budget._replace(effort=budget.effort - steps // STEPS_PER_EFFORT)
    return Answer(Result.UNKNOWN)


def _attempts(deal: Constants, position: Position) -> Iterator[SearchRun]:
    short = prices(SHORT[deal.draw], position)
    yield attempt(deal, Thoroughness(thorough=False, patient=False), short, SHORT_NODES)
    quick, patient = prices(QUICK[deal.draw], position), deal.draw == 1
    thorough = Thoroughness(thorough=True, patient=patient)
    if patient:
        yield attempt(deal, Thoroughness(thorough=False, patient=True), quick, QUICK_NODES)
    else:
        yield attempt(deal, thorough, quick, QUICK_NODES)
        yield _as_draw_one(deal, prices(QUICK[1], position))
    yield attempt(deal, thorough, quick, None)
    for weights in map(KlondikeWeights._make, variations(QUICK[deal.draw])):
        yield attempt(deal, thorough, prices(weights, position), RETRY_NODES)


def _as_draw_one(deal: Constants, quick: Prices) -> SearchRun:
    """Return an attempt that tries to prove a draw-three position lost by playing it as draw one.

    Draw one reaches every card and has far fewer positions, so its loss is a quick proof for draw
    three. Its win proves nothing, and is discarded.
    """
    easier = attempt(deal._replace(draw=1), Thoroughness(thorough=True, patient=True), quick, None)

    def refute(frontier: Frontier, most_steps: int) -> int:
        node = easier.advance(frontier, most_steps)
        return node if node < 0 else FULL

    return easier._replace(advance=refute)
