"""The searches tried on a FreeCell table, for a solution or for a hint."""

from collections.abc import Iterator

from engine.games.freecell import FreeCell
from engine.piles import Moves
from engine.position import Position
from engine.solve.answer import Answer, Budget, Result
from engine.solve.one_deck.attempts import SearchRun, try_in_turn, variations
from engine.solve.one_deck.freecell.best_first import attempt, problem
from engine.solve.one_deck.freecell.board import pack, play_line
from engine.solve.one_deck.freecell.estimate import QUICK, SHORT, FreeCellWeights
from engine.table import Table

HINT_BUDGET = Budget(150)
SHORT_NODES = 10_000
QUICK_NODES = 20_000


def search(rules: FreeCell, position: Position, budget: Budget) -> Answer:
    return _search(position.table, budget)


def plan(rules: FreeCell, table: Table) -> Moves:
    """Return Hint's moves: a whole solution, or only auto-move's safe moves if none is found."""
    return _search(table, HINT_BUDGET).moves or play_line(pack(table), [])


def _search(table: Table, budget: Budget) -> Answer:
    board = pack(table)
    opening = play_line(board, [])
    result, line, _ = try_in_turn(problem(board), _attempts(), budget)
    return Answer(result, opening + play_line(board, line) if result is Result.WON else ())


def _attempts() -> Iterator[SearchRun]:
    yield attempt(SHORT, SHORT_NODES)
    yield attempt(QUICK, QUICK_NODES)
    for retries, weights in enumerate(variations(QUICK)):
        yield attempt(FreeCellWeights(*weights), QUICK_NODES << retries)
