"""FreeCell's solver and its hints."""

from collections.abc import Iterator

import numpy as np

from engine.freecell import FreeCell
from engine.piles import Moves
from engine.position import Position
from engine.solve.answer import Answer, Budget, Result
from engine.solve.attempts import Attempt, Puzzle, try_in_turn
from engine.solve.freecell.best_first import advance
from engine.solve.freecell.board import KEY_WORDS, Board, pack, play_line
from engine.solve.freecell.estimate import Weights
from engine.solve.frontier import MOST_CHILDREN, Frontier
from engine.table import Table

WORK_PER_EFFORT = 4000
HINT_EFFORT = 300

SHORT = Weights(20, 8, 8, 24, 4, 8, 4, 8, 20, 16, 30, 2)
QUICK = Weights(6, 8, 8, 24, 4, 8, 4, 8, 20, 16, 30, 2)


def search(rules: FreeCell, position: Position, budget: Budget) -> Answer:
    return _search(position.table, budget)


def plan(rules: FreeCell, table: Table) -> Moves:
    """A whole solution; failing that, just the safe moves."""
    return _search(table, Budget(HINT_EFFORT)).moves or play_line(pack(table), [])


def puzzle(board: Board) -> Puzzle:
    return Puzzle(board.view(np.int64), KEY_WORDS, WORK_PER_EFFORT)


def attempt(weights: Weights, nodes: int) -> Attempt:
    moves = np.empty(MOST_CHILDREN, np.int64)

    def search_on(frontier: Frontier, most_work: int) -> int:
        return advance(frontier, frontier.boards.view(np.int8), weights, moves, most_work)

    return Attempt(search_on, nodes, proves=True)


def _search(table: Table, budget: Budget) -> Answer:
    board = pack(table)
    opening = play_line(board, [])
    result, line, _ = try_in_turn(puzzle(board), _attempts(), budget)
    return Answer(result, opening + play_line(board, line) if result is Result.WON else ())


def _attempts() -> Iterator[Attempt]:
    yield attempt(SHORT, 8000)
    yield attempt(QUICK, 1 << 30)
