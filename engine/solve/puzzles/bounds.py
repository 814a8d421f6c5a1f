"""Lower bounds on the moves needed to reach a puzzle's goal, which prune the search.

They all rest on one fact. A move takes at most one run off a column, by lifting it or by
completing a build on it. A bound that was too high would hide a shorter answer.
"""

from engine.solve.compiled import subroutine
from engine.solve.puzzles.board import LANE, SUIT, WIDTH, Record, is_empty, lowest

EMPTY, BUILD, UNCOVER = range(3)

MOST_CHOICES = 2048
"""The size of `_may_gather`'s stack: enough for 13 ranks, in 10 columns, at 12 depths."""
TALLEST = 14


@subroutine
def empty_columns(board: Record) -> int:
    empty = 0
    for slot in range(WIDTH):
        empty += is_empty(board, slot)
    return empty


@subroutine
def moves_to_empty(board: Record, wanted: int, builds: int) -> int:
    """Return a lower bound on the moves needed to have `wanted` empty columns.

    `builds` is the most builds that could be made on the way.
    """
    # How many columns hold each number of runs, four bits to a number.
    columns = 0
    for slot in range(WIDTH):
        columns += (board.down[slot] == 0) << 4 * min(board.count[slot], TALLEST)
    total = 0
    for _ in range(wanted):
        if not columns:
            return TALLEST
        runs = lowest(columns) // 4
        columns -= 1 << 4 * runs
        # A build clears a run from two columns at once, so one move may count for both.
        total = max(total + runs - builds, runs) if total else runs
    return total


@subroutine
def builds_in_sight(board: Record) -> int:
    """Return an upper bound on the builds that can be made from the face-up cards."""
    once = twice = 0
    for slot in range(WIDTH):
        for depth in range(1, board.count[slot] + 1):
            twice |= once & board.runs[slot, depth]
            once |= board.runs[slot, depth]
    builds = 0
    for lane in range(0, 4 * LANE, LANE):
        builds += TALLEST if twice >> lane & SUIT == SUIT else once >> lane & SUIT == SUIT
    return builds


@subroutine
def may_build(search: Record, board: Record, moves: int) -> bool:
    """Whether a build might be made within `moves`.

    False is certain, and True is not. Every run that gives cards to a build must move, and so must
    every run on top of it, except the king's. So all thirteen cards must lie within a total of
    `moves` + 1 runs from the columns' ends.
    """
    near = 0
    for slot in range(WIDTH):
        for depth in range(max(board.count[slot] - moves, 1), board.count[slot] + 1):
            near |= board.runs[slot, depth]
    for lane in range(0, 4 * LANE, LANE):
        if near >> lane & SUIT == SUIT and _may_gather(search, board, lane, moves + 1):
            return True
    return False


@subroutine
def _may_gather(search: Record, board: Record, lane: int, runs: int) -> bool:
    # Each entry of this stack holds the ranks still missing, the columns not yet dug into, and how
    # many more runs may be taken.
    choices, count = search.choices, 1
    choices[0, 0], choices[0, 1], choices[0, 2] = SUIT, (1 << WIDTH) - 1, runs
    while count:
        count -= 1
        missing, columns, left = choices[count, 0], choices[count, 1], choices[count, 2]
        search.steps -= 1
        for slot in range(WIDTH):
            if not columns >> slot & 1:
                continue
            still = missing
            for dug in range(1, min(left, board.count[slot]) + 1):
                found = board.runs[slot, board.count[slot] + 1 - dug] >> lane & still
                still -= found
                if not still:
                    return True
                # The lowest missing rank must come from somewhere, so only its columns are tried.
                if found and dug < left and not still & missing & -missing:
                    choices[count, 0], choices[count, 1] = still, columns - (1 << slot)
                    choices[count, 2] = left - dug
                    count += 1
    return False


@subroutine
def may_reach(search: Record, board: Record, moves: int) -> bool:
    """Whether the goal might be reached within `moves`.

    False is certain, and True is not. With 0 moves the answer is exact for the goals of emptying a
    column and uncovering a card.
    """
    if search.aim == UNCOVER:
        near: bool = board.count[search.slot] <= moves
        return near
    if search.aim == EMPTY:
        return moves_to_empty(board, search.wanted_empty, search.builds) <= moves
    return may_build(search, board, moves)
