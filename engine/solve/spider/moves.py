"""Listing a position's moves."""

from engine.solve.spider.inner import inner
from engine.solve.spider.layout import RANK, WIDTH, Record, Tree

# Which moves to list.
PLAIN = 0
"""Whole runs, and splits that make a longer run."""
SPLITS = 1
"""Those, and every other split onto a card or into the first empty column."""
EVERY = 2
FILLS = 3
"""Only moves into an empty column."""

MOST_MOVES = 1024


@inner
def pack(source: int, target: int, size: int) -> int:
    return size << 8 | target << 4 | source


@inner
def unpack(move: int) -> tuple[int, int, int]:
    return move & 15, move >> 4 & 15, move >> 8


@inner
def list_builds(tree: Tree, node: Record, scope: int) -> int:
    """List the moves onto a card, and say how many there are."""
    count = 0
    for source in range(WIDTH):
        stack = tree.stacks[node.columns[source]]
        for target in range(WIDTH):
            under = tree.stacks[node.columns[target]]
            size = (under.end & RANK) - (stack.end & RANK)
            longer = (under.end == stack.end + size) & (under.run + size > stack.run)
            wanted = (size == stack.run) | longer | (scope != PLAIN)
            # Writing every move and counting only the good ones is faster than branching.
            tree.moves[count] = pack(source, target, size)
            count += wanted & (size > 0) & (size <= stack.run)
    return count


@inner
def list_fills(tree: Tree, node: Record, scope: int, target: int, count: int) -> int:
    """Add the moves into one empty column to a list of `count`."""
    for source in range(WIDTH):
        stack = tree.stacks[node.columns[source]]
        # Moving a whole column matters only for the card that the next deal puts on it.
        may_swap = scope == EVERY and node.deals > 0
        largest = stack.run - (stack.run == stack.height and not may_swap)
        for size in range(max(stack.run if scope == PLAIN else 1, 1), largest + 1):
            tree.moves[count] = pack(source, target, size)
            count += 1
    return count


@inner
def list_moves(tree: Tree, node: Record, scope: int) -> int:
    """List a position's moves in `tree.moves`, and say how many there are."""
    count = 0 if scope == FILLS else list_builds(tree, node, scope)
    if node.empty:
        for target in range(WIDTH):
            if tree.stacks[node.columns[target]].height == 0:
                count = list_fills(tree, node, scope, target, count)
                if scope < EVERY or node.deals == 0:
                    break
    return count
