"""The exhaustive search: the fewest moves that reach a goal, and every line that short.

It tries every line of one move, then of two, and so on. It gives a line up only where `bounds`
proves the goal too far, or at a position that has already failed with as many moves left.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.piles import Moves
from engine.puzzles.goal import Aim, Goal
from engine.solve.compiled import kernel, subroutine
from engine.solve.puzzles.board import (
    BOARD,
    CARDS,
    MOST_MOVES,
    SOURCE,
    WIDTH,
    Record,
    carry,
    end_run,
    lay_out,
    list_moves,
    move_of,
    stir,
    unpack,
)
from engine.solve.puzzles.bounds import (
    BUILD,
    EMPTY,
    MOST_CHOICES,
    UNCOVER,
    builds_in_sight,
    empty_columns,
    may_reach,
)
from engine.table import Table

AIMS = {Aim.EMPTY: EMPTY, Aim.BUILD: BUILD, Aim.UNCOVER: UNCOVER}
LONGEST = 10
MOST_LINES = 200
FAILURES = 1 << 15

PLY = np.dtype(
    [
        ("key", np.int64),  # The position's hash.
        ("count", np.int64),  # How many legal moves the position has.
        ("tried", np.int64),  # How many of those moves have been tried.
        ("lines", np.int64),  # How many lines had been found before this position.
        ("source", np.int64, 3),  # Each column's count, end run and hash, to take the move back.
        ("target", np.int64, 3),
        ("moves", np.int64, MOST_MOVES),
    ]
)

SEARCH = np.dtype(
    [
        ("aim", np.int64),
        ("slot", np.int64),
        ("wanted_empty", np.int64),
        ("builds", np.int64),  # The most builds that the face-up cards could make.
        ("steps", np.int64),  # How many more positions may be looked at.
        ("found", np.int64),
        ("lines", np.int16, (MOST_LINES, LONGEST)),
        ("hashes", np.int64, (WIDTH, CARDS + 1)),  # Each column's hash, up to each of its runs.
        ("choices", np.int64, (MOST_CHOICES, 3)),
        ("failed", np.int64, FAILURES),  # A cache of the hashes of positions that failed.
        ("failed_with", np.int8, FAILURES),  # How many moves were left when each failed.
    ],
    align=True,
)


class Answers(NamedTuple):
    """A puzzle's shortest solutions, which all have the same length."""

    packed: NDArray[np.int16]
    """The solutions as packed moves, one to a row, up to `MOST_LINES` of them.

    Where several columns are empty, only moves into the first are listed.
    """

    @property
    def length(self) -> int:
        return int(self.packed.shape[1])

    @property
    def how_many(self) -> int:
        return len(self.packed)

    @property
    def uses_one_source(self) -> bool:
        """Whether some solution takes all of its moves from the same column."""
        sources = self.packed & SOURCE
        return bool((sources == sources[:, :1]).all(axis=1).any())

    def is_same_as(self, other: "Answers") -> bool:
        return np.array_equal(self.packed, other.packed)

    def lines(self) -> list[Moves]:
        return [tuple(map(move_of, line)) for line in self.packed.tolist()]


def new_search() -> tuple[Record, NDArray[np.void]]:
    return np.zeros(1, SEARCH)[0], np.zeros(LONGEST + 1, PLY)


def answers(search: Record, length: int) -> Answers:
    return Answers(search["lines"][: search["found"], :length].copy())


def shortest(table: Table, goal: Goal, steps: int = 5_000_000) -> Answers | None:
    """Return the shortest solutions that reach `goal` from `table`.

    Returns None if there is none of up to `LONGEST` moves, or if the search runs out of `steps`.
    """
    board, (search, plies) = np.zeros(1, BOARD)[0], new_search()
    lay_out(board, table)
    search["aim"], search["slot"], search["steps"] = AIMS[goal.aim], goal.slot, steps
    length = deepen(search, plies, board, 1, LONGEST)
    return answers(search, length) if length else None


@kernel
def deepen(search: Record, plies: NDArray[np.void], board: Record, fewest: int, most: int) -> int:
    """Find the shortest solutions by iterative deepening, and return their length.

    The solutions are stored in `search`, and the board is left as it was. Returns 0 if they have
    fewer than `fewest` moves or more than `most`, or if the steps run out.
    """
    search.wanted_empty = empty_columns(board) + 1
    search.builds = builds_in_sight(board)
    _hash_columns(search, board)
    for length in range(1, most + 1):
        if not may_reach(search, board, length):
            continue
        _try_lines(search, plies, board, length, MOST_LINES if length >= fewest else 1)
        if search.steps <= 0 or search.found:
            return length if search.steps > 0 and length >= fewest else 0
    return 0


@subroutine
def _try_lines(
    search: Record, plies: NDArray[np.void], board: Record, length: int, enough: int
) -> None:
    search.found = depth = 0
    _arrive(search, plies[0], board, _position_hash(search, board))
    while True:
        ply: Record = plies[depth]
        stop = search.found == enough or search.steps <= 0
        if stop or ply.tried == ply.count:
            if not stop and search.found == ply.lines:
                place = ply.key & FAILURES - 1
                search.failed[place], search.failed_with[place] = ply.key, length - depth
            if depth == 0:
                return
            depth -= 1
            _take_back(search, plies[depth], board)
            continue
        built = _make_next(search, ply, board)
        left = length - depth - 1
        if search.aim == BUILD and (built or not left):
            is_open = built
        else:
            is_open = may_reach(search, board, left)
        if is_open and not left:
            _keep_line(search, plies, length)
        elif is_open:
            key = _position_hash(search, board)
            place = key & FAILURES - 1
            if search.failed[place] != key or search.failed_with[place] < left:
                depth += 1
                _arrive(search, plies[depth], board, key)
                continue
        _take_back(search, ply, board)


@subroutine
def _arrive(search: Record, ply: Record, board: Record, key: int) -> None:
    ply.key, ply.tried, ply.lines = key, 0, search.found
    ply.count = list_moves(board, ply.moves)
    search.steps -= ply.count


@subroutine
def _make_next(search: Record, ply: Record, board: Record) -> bool:
    move = ply.moves[ply.tried]
    ply.tried += 1
    source, target, _ = unpack(move)
    _save(search, board, source, ply.source)
    _save(search, board, target, ply.target)
    built = carry(board, move)
    _hash_end(search, board, source)
    _hash_end(search, board, target)
    return built


@subroutine
def _take_back(search: Record, ply: Record, board: Record) -> None:
    source, target, _ = unpack(ply.moves[ply.tried - 1])
    _restore(search, board, source, ply.source)
    _restore(search, board, target, ply.target)


@subroutine
def _save(search: Record, board: Record, slot: int, saved: NDArray[np.int64]) -> None:
    count = board.count[slot]
    saved[0], saved[1], saved[2] = count, end_run(board, slot), search.hashes[slot, count]


@subroutine
def _restore(search: Record, board: Record, slot: int, saved: NDArray[np.int64]) -> None:
    count = board.count[slot] = saved[0]
    board.runs[slot, count], search.hashes[slot, count] = saved[1], saved[2]


@subroutine
def _keep_line(search: Record, plies: NDArray[np.void], length: int) -> None:
    for depth in range(length):
        ply: Record = plies[depth]
        search.lines[search.found, depth] = ply.moves[ply.tried - 1]
    search.found += 1


@subroutine
def _hash_columns(search: Record, board: Record) -> None:
    """Compute the hashes of every column, and store them in `search`.

    The goal is mixed into each hash, so the cache of failed positions never needs clearing.
    """
    for slot in range(WIDTH):
        marked = search.aim == UNCOVER and slot == search.slot
        floor = (board.down[slot] > 0) + 2 * marked + 4 * search.aim + 16 * search.wanted_empty
        search.hashes[slot, 0] = stir(floor)
        for depth in range(1, board.count[slot] + 1):
            search.hashes[slot, depth] = stir(
                search.hashes[slot, depth - 1] + board.runs[slot, depth]
            )


@subroutine
def _hash_end(search: Record, board: Record, slot: int) -> None:
    count = board.count[slot]
    if count:
        search.hashes[slot, count] = stir(search.hashes[slot, count - 1] + end_run(board, slot))


@subroutine
def _position_hash(search: Record, board: Record) -> int:
    """Return the position's hash. It sums the columns' hashes, so their order does not matter."""
    key = 0
    for slot in range(WIDTH):
        key += search.hashes[slot, board.count[slot]]
    return key
