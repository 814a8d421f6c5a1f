"""Ruling a goal out: each test here counts moves that every way to the goal must make.

They all rest on one fact. A move takes at most one run off a column, by lifting it or by
completing a build on it. A test that wrongly said "too far" would hide a shorter answer.
"""

from engine.solve.compiled import subroutine
from engine.solve.puzzles.board import LANE, SUIT, WIDTH, Record, is_empty, lowest

EMPTY, BUILD, UNCOVER = range(3)

MOST_CHOICES = 2048
"""Thirteen ranks, each to be had from ten columns at a dozen depths."""
TALLEST = 14


@subroutine
def empty_columns(board: Record) -> int:
    empty = 0
    for slot in range(WIDTH):
        empty += is_empty(board, slot)
    return empty


@subroutine
def moves_to_empty(board: Record, wanted: int, builds: int) -> int:
    """At least this many moves are needed to have `wanted` empty columns."""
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
    """No more builds than this can be made from the face-up cards."""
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
    """Whether some thirteen cards of a suit lie within `moves` + 1 runs of the columns' ends.

    Every run that gives cards to a build must move, and every run on top of it, but for the king's.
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
    # A choice so far is the ranks still missing, the columns not yet dug into, and the runs left.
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
    """False only if the search's goal takes more than `moves`. With none, whether it is met."""
    if search.aim == UNCOVER:
        near: bool = board.count[search.slot] <= moves
        return near
    if search.aim == EMPTY:
        return moves_to_empty(board, search.wanted_empty, search.builds) <= moves
    return may_build(search, board, moves)
