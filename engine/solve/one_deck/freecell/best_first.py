"""FreeCell's best-first search, which repeatedly tries every move from the most promising board."""

import numpy as np

from engine.games.freecell import COLUMNS
from engine.solve.compiled import kernel, subroutine
from engine.solve.one_deck.attempts import Problem, SearchRun
from engine.solve.one_deck.card_bits import NO_CARD, rank_of, stacks_on
from engine.solve.one_deck.freecell.board import (
    ENDS,
    FOUNDATIONS,
    HOME,
    KEY_WORDS,
    Board,
    goes_home,
    pack_move,
    play,
    safe_move,
    target_of,
)
from engine.solve.one_deck.freecell.estimate import FreeCellWeights, estimate
from engine.solve.one_deck.frontier import (
    MOST_CHILDREN,
    SPENT,
    Frontier,
    MachineWords,
    draft,
    is_new,
    pop,
    push,
)

STEPS_PER_EFFORT = 6000

_NO_PILE = -1


def problem(board: Board) -> Problem:
    return Problem(board.view(np.int64), KEY_WORDS, STEPS_PER_EFFORT)


def attempt(weights: FreeCellWeights, nodes: int) -> SearchRun:
    moves = np.empty(MOST_CHILDREN, np.int64)

    def search_on(frontier: Frontier, most_steps: int) -> int:
        return _advance(frontier, frontier.boards.view(np.int8), weights, moves, most_steps)

    return SearchRun(search_on, proves=True, nodes=nodes)


@kernel
def _advance(
    frontier: Frontier,
    boards: Board,
    weights: FreeCellWeights,
    moves: MachineWords,
    most_steps: int,
) -> int:
    """Continue the search, and return the winning node or `pop`'s reason for stopping.

    `boards` is `frontier.boards` viewed as bytes, and `moves` is scratch space.
    """
    while True:
        node = pop(frontier, most_steps)
        if node < 0 or _is_won(boards[node]):
            return node
        _expand(frontier, boards, weights, moves, node)


@subroutine
def _expand(
    frontier: Frontier, boards: Board, weights: FreeCellWeights, moves: MachineWords, node: int
) -> None:
    for index in range(_list_moves(boards[node], moves)):
        _try_move(frontier, boards, weights, node, moves[index])


@subroutine
def _is_won(board: Board) -> bool:
    home = 0
    for suit in range(4):
        home += board[FOUNDATIONS + suit]
    return home == 52


@subroutine
def _try_move(
    frontier: Frontier, boards: Board, weights: FreeCellWeights, node: int, move: int
) -> None:
    row = draft(frontier)
    for word in range(frontier.boards.shape[1]):
        frontier.boards[row, word] = frontier.boards[node, word]
    child, following = boards[row], move
    while following:
        play(child, following)
        following = safe_move(child)
    if is_new(frontier):
        spent = frontier.links[node, SPENT] + weights.move * (target_of(move) != HOME)
        push(frontier, node, move, spent, (spent + estimate(child, weights)) >> 1)


@subroutine
def _list_moves(board: Board, moves: MachineWords) -> int:
    """Write the board's legal moves into `moves`, and return how many there are.

    Moves that only change the order of the columns or cells are left out.
    """
    empty_column, empty_columns = _first_empty(board, 0, COLUMNS)
    empty_cell, empty_cells = _first_empty(board, COLUMNS, HOME)
    limit = (empty_cells + 1) << empty_columns
    found = 0
    for source in range(HOME):
        end = board[ENDS + source]
        if end == NO_CARD:
            continue
        if source < COLUMNS and empty_cells:
            found = _note(moves, found, source, empty_cell, 1)
        head, size = end, 1
        while True:
            if empty_columns and 2 * size <= limit and board[head] != NO_CARD:
                found = _note(moves, found, source, empty_column, size)
            if size == limit or not stacks_on(head, board[head]):
                break
            head, size = board[head], size + 1
        for target in range(COLUMNS):
            gap = rank_of(board[ENDS + target]) - rank_of(end)
            if (gap > 0) & (gap <= size) & stacks_on(end + 4 * (gap - 1), board[ENDS + target]):
                found = _note(moves, found, source, target, gap)
        if goes_home(board, end):
            found = _note(moves, found, source, HOME, 1)
    return found


@subroutine
def _note(moves: MachineWords, found: int, source: int, target: int, size: int) -> int:
    moves[found] = pack_move(source, target, size)
    return found + 1


@subroutine
def _first_empty(board: Board, start: int, stop: int) -> tuple[int, int]:
    """Return the first empty pile in `range(start, stop)`, and how many in that range are empty."""
    first, empty = _NO_PILE, 0
    for pile in range(stop - 1, start - 1, -1):
        if board[ENDS + pile] == NO_CARD:
            first, empty = pile, empty + 1
    return first, empty
