"""The entry point to the solvers and hints.

It picks the search for each game, and verifies wins.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from engine.games.freecell import FreeCell
from engine.games.klondike import Klondike
from engine.games.spider import Spider
from engine.piles import Moves
from engine.position import Position
from engine.rules import Rules, wins
from engine.solve import spider
from engine.solve.answer import Answer, Budget, Result
from engine.solve.compiling import warm_up
from engine.solve.one_deck import freecell, klondike
from engine.table import Table

__all__ = ["plan", "search", "solve", "warm_up"]


class _Solver(NamedTuple):
    search: Callable[[Any, Position, Budget], Answer]
    plan: Callable[[Any, Table], Moves]


_SOLVERS: dict[type[Rules], _Solver] = {
    Spider: _Solver(spider.search, spider.plan),
    Klondike: _Solver(klondike.search, klondike.plan),
    FreeCell: _Solver(freecell.search, freecell.plan),
}


def solve(rules: Rules, position: Position, budget: Budget) -> Answer:
    """Look for a win. A solution has been replayed under `rules` before it is returned."""
    answer = search(rules, position, budget)
    if answer.result is Result.WON and not wins(rules, position, answer.moves):
        raise AssertionError("The search found a line that does not win under the rules.")
    return answer


def search(rules: Rules, position: Position, budget: Budget) -> Answer:
    """Look for a win as `solve` does, but without replaying it.

    This is for timing the search alone.
    """
    solver = _solver_for(rules)
    if rules.is_won(position.table):
        return Answer(Result.WON)
    return solver.search(rules, position, budget)


def plan(rules: Rules, table: Table) -> Moves:
    """Return Hint's moves, up to the first that shows a new card, using only the visible table.

    The result is empty when nothing is worth playing. Following plan after plan never loops.
    """
    return _solver_for(rules).plan(rules, table)


def _solver_for(rules: Rules) -> _Solver:
    # Look up the exact type. A solver has its game's rules compiled in, so it would ignore a
    # subclass's changes, and could report a loss where the subclass can win.
    if type(rules) not in _SOLVERS:
        raise TypeError(f"{type(rules).__name__} has no solver. List one in {__name__}.")
    return _SOLVERS[type(rules)]
