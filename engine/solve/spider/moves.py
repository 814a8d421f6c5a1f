"""Listing a position's moves."""

from numba.cpython.unsafe.numbers import trailing_zeros

from engine.solve.compiled import subroutine
from engine.solve.spider.layout import RANK, WIDTH, Record, Tree

# The values of `scope`, which says which moves to list.
PLAIN = 0
"""The scope that lists moves of whole runs, and of parts of runs that make a longer run."""
SPLITS = 1
"""The scope that adds to `PLAIN` every other move of part of a run.

Of the empty columns, only the first is used.
"""
EVERY = 2
"""The scope that lists every move that could matter, as a proof needs."""
FILLS = 3
"""The scope that lists only moves into an empty column."""

MOST_MOVES = 1024

# Ten ranks fit in one integer, six bits each, so that all are compared at once.
LANE = 6
LOW_BITS = sum(1 << slot * LANE for slot in range(WIDTH))
TOP_BITS = LOW_BITS << LANE - 1


@subroutine
def pack(source: int, target: int, size: int) -> int:
    return size << 8 | target << 4 | source


@subroutine
def unpack(move: int) -> tuple[int, int, int]:
    return move & 15, move >> 4 & 15, move >> 8


@subroutine
def end_ranks(tree: Tree, node: Record) -> int:
    """Return the ranks of the ten end cards packed into one integer, `LANE` bits to a column."""
    ranks = 0
    for slot in range(WIDTH):
        ranks |= (tree.stacks[node.columns[slot]].end & RANK) << slot * LANE
    return ranks


@subroutine
def lanes_between(ranks: int, low: int, high: int) -> int:
    """Return a mask of the columns whose rank in the packed `ranks` is from `low` to `high`.

    The top bit of each such column's six-bit lane is set.
    """
    return ((ranks | TOP_BITS) - low * LOW_BITS) & ((high * LOW_BITS | TOP_BITS) - ranks) & TOP_BITS


@subroutine
def list_placings(tree: Tree, node: Record, scope: int) -> int:
    """Write the moves onto a card into `tree.moves`, and return how many there are."""
    count, ranks = 0, end_ranks(tree, node)
    for source in range(WIDTH):
        stack = tree.stacks[node.columns[source]]
        rank = stack.end & RANK
        targets = lanes_between(ranks, rank + 1, rank + stack.run)
        while targets:
            target = trailing_zeros(targets) // LANE  # type: ignore[call-arg]
            targets &= targets - 1
            under = tree.stacks[node.columns[target]]
            size = (under.end & RANK) - rank
            longer = (under.end == stack.end + size) & (under.run + size > stack.run)
            # Writing every move and counting only the wanted ones is faster than branching.
            tree.moves[count] = pack(source, target, size)
            count += (size == stack.run) | longer | (scope != PLAIN)
    return count


@subroutine
def list_fills(tree: Tree, node: Record, scope: int, target: int, count: int) -> int:
    """Append the moves into the empty column `target` to `tree.moves`, and return the new count."""
    for source in range(WIDTH):
        stack = tree.stacks[node.columns[source]]
        # Moving a whole column matters only for the card that the next deal puts on it.
        may_swap = scope == EVERY and node.deals > 0
        largest = stack.run - (stack.run == stack.height and not may_swap)
        for size in range(max(stack.run if scope == PLAIN else 1, 1), largest + 1):
            tree.moves[count] = pack(source, target, size)
            count += 1
    return count


@subroutine
def list_moves(tree: Tree, node: Record, scope: int) -> int:
    """Write a position's moves into `tree.moves`, and return how many there are."""
    count = 0 if scope == FILLS else list_placings(tree, node, scope)
    if node.empty:
        for target in range(WIDTH):
            if tree.stacks[node.columns[target]].height == 0:
                count = list_fills(tree, node, scope, target, count)
                if scope < EVERY or node.deals == 0:
                    break
    return count
