"""Lifting cards off a column and laying cards on one."""

from engine.cards import KING
from engine.solve.compiled import subroutine
from engine.solve.spider.layout import MOST_BREAKS, RANK, UNSEEN, Record, Tree

STIR = 0x2545F4914F6CDD1D


@subroutine
def stir(bits: int) -> int:
    """Scramble the bits of a hash.

    It relies on 64-bit overflow, so call it only from compiled code.
    """
    bits *= STIR
    return bits ^ (bits >> 29)


@subroutine
def link_cost(prices: Record, under: Record, card: int) -> int:
    """Return the cost of `card` lying on the end of the column `under`."""
    cost: int = prices.link[min(under.breaks, MOST_BREAKS), under.end, card]
    return cost


@subroutine
def add_stack(tree: Tree, below: int, end: int, run: int, down: int) -> int:
    """Add a stack for one run on top of the column `below`, and return its index.

    The stack is freed when `tree.tally.stacks` is reset to a lower count.
    """
    index: int = tree.tally.stacks
    tree.tally.stacks = index + 1
    prices, under, stack = tree.prices, tree.stacks[below], tree.stacks[index]
    head = end + run - 1
    broken = (under.height > 0) & (under.end & RANK != (head & RANK) + 1)
    stack.cost = (
        under.cost
        + link_cost(prices, under, head)
        + prices.open_break * (broken & (down == 0))
        + prices.run[run]
        + (prices.down[down] - prices.down[under.down])
    )
    stack.hash = stir(under.hash + (down << 16 | run << 8 | end))
    stack.below = below
    stack.height = under.height + run
    stack.down = down
    stack.breaks = under.breaks + broken
    stack.end = end
    stack.run = 0 if end == UNSEEN else run
    return index


@subroutine
def lift(tree: Tree, column: int, size: int) -> int:
    """Return the stack index of `column` with its last `size` cards taken off."""
    stack = tree.stacks[column]
    if size == stack.run:
        return int(stack.below)
    return add_stack(tree, stack.below, stack.end + size, stack.run - size, stack.down)


@subroutine
def lay(tree: Tree, column: int, end: int, size: int) -> int:
    """Return the stack index of `column` with a run added, and any completed build removed.

    The run has `size` cards, of which `end` is the lowest.
    """
    stack = tree.stacks[column]
    if stack.end == end + size:
        column, size = stack.below, size + stack.run
    if size == KING:
        return column
    return add_stack(tree, column, end, size, stack.down)


@subroutine
def alike(tree: Tree, first: int, second: int) -> bool:
    """Whether two columns hold the same cards, compared one by one and not by hash."""
    while first != second:
        one, other = tree.stacks[first], tree.stacks[second]
        if one.end != other.end or one.run != other.run or one.down != other.down:
            return False
        first, second = one.below, other.below
    return True
