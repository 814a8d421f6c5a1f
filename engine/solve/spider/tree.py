"""Growing a tree of positions, and reading a line of play back from it."""

import numpy as np

from engine.solve.compiled import kernel, subroutine
from engine.solve.spider.layout import (
    DEAL,
    FLOOR,
    NOWHERE,
    ROOT,
    STAY,
    WIDTH,
    WORST,
    Numbers,
    Record,
    Tree,
)
from engine.solve.spider.moves import unpack
from engine.solve.spider.stacks import add_stack, lay, lift, link_cost

SPARE_STACKS = 2 * WIDTH
GROW_STEPS = 2
OUTLINE_KEYS = np.random.RandomState(0).randint(1 << 15, size=WIDTH) * 2 + 1


@subroutine
def column_hash(stack: Record, slot: int, deals: int) -> int:
    """Return a column's share of its position's hash.

    With no deals left it ignores `slot`, because the order of the columns no longer matters.
    """
    return int(stack.hash * (2 * slot * deals + 1))


@subroutine
def column_outline(stack: Record, slot: int) -> int:
    return int((stack.down * 37 + stack.breaks) * OUTLINE_KEYS[slot])


@subroutine
def add_up(tree: Tree, index: int) -> None:
    """Compute a node's hash, cost and counts from its columns, and record it if it is a win."""
    node = tree.nodes[index]
    deals = node.deals
    key = cost = next_deal = outline = cards = empty = 0
    for slot in range(WIDTH):
        stack = tree.stacks[node.columns[slot]]
        key += column_hash(stack, slot, deals)
        cost += stack.cost
        next_deal += link_cost(tree.prices, stack, tree.stock[deals, slot])
        outline += column_outline(stack, slot)
        cards += stack.height
        empty += stack.height == 0
    node.hash, node.cost, node.next_deal, node.outline = key, cost, next_deal, outline
    node.cards, node.empty = cards, empty
    if cards == 0 and deals == 0 and tree.tally.distance > 0:
        tree.tally.closest, tree.tally.distance = index, 0


@subroutine
def grow(tree: Tree, parent: int, move: int) -> int:
    """Add a node for the position after a legal move from `parent`, and return its index."""
    index: int = tree.tally.nodes
    tree.tally.nodes = index + 1
    tree.tally.steps -= GROW_STEPS
    before, node = tree.nodes[parent], tree.nodes[index]
    for slot in range(WIDTH):
        node.columns[slot] = before.columns[slot]
    node.parent, node.move = parent, move
    node.depth = before.depth + (move != STAY)
    node.deals = before.deals - (move == DEAL)
    if move == DEAL:
        for slot in range(WIDTH):
            node.columns[slot] = lay(tree, node.columns[slot], tree.stock[before.deals, slot], 1)
    elif move != STAY:
        source, target, size = unpack(move)
        end = tree.stacks[node.columns[source]].end
        node.columns[source] = lift(tree, node.columns[source], size)
        node.columns[target] = lay(tree, node.columns[target], end, size)
    add_up(tree, index)
    return index


@subroutine
def is_spent(tree: Tree) -> bool:
    """Whether the search has run out of steps, or the tree has no space for another node."""
    tally = tree.tally
    full = tally.nodes == len(tree.nodes) or tally.stacks + SPARE_STACKS > len(tree.stacks)
    return bool(full or tally.steps <= 0)


@subroutine
def is_trapped(tree: Tree, node: Record) -> bool:
    """Whether too few cards are left to fill every column, so that the stock can never be dealt."""
    return bool(node.cards < WIDTH and node.deals > 0 and not tree.relaxed)


@subroutine
def can_deal(tree: Tree, node: Record) -> bool:
    return bool(node.deals > 0 and (node.empty == 0 or tree.relaxed))


@kernel
def plant(tree: Tree, columns: Numbers, deals: int, opening: Numbers) -> None:
    """Reset the tree to a starting position, and play the moves of `opening` from it.

    Node `n` is then the position after `n` of those moves. `columns` holds each column's face-down
    count, height and cards in turn.
    """
    floor = tree.stacks[FLOOR]
    floor.hash = floor.below = floor.cost = floor.height = 0
    floor.down = floor.breaks = floor.end = floor.run = 0
    tree.tally.stacks = tree.tally.nodes = 1
    tree.tally.closest, tree.tally.distance = ROOT, WORST
    root, at = tree.nodes[ROOT], 0
    for slot in range(WIDTH):
        column, down, height = FLOOR, columns[at], columns[at + 1]
        for row in range(height):
            card = columns[at + 2 + row]
            if row <= down:
                column = add_stack(tree, column, card, 1, row)
            else:
                column = lay(tree, column, card, 1)
        root.columns[slot] = column
        at += 2 + height
    root.parent, root.move, root.depth, root.deals = NOWHERE, STAY, 0, deals
    add_up(tree, ROOT)
    for node in range(len(opening)):
        grow(tree, node, opening[node])


@kernel
def trace(tree: Tree, index: int, line: Numbers) -> None:
    """Write the moves from the root to the node at `index` into `line`."""
    while index != ROOT:
        node = tree.nodes[index]
        if node.move != STAY:
            line[node.depth - 1] = node.move
        index = node.parent
