"""Shortening a solution, by merging two moves of the same cards into one."""

from engine.solve.compiled import kernel, subroutine
from engine.solve.spider.layout import DEAL, NOWHERE, RANK, ROOT, STAY, WIDTH, Numbers, Record, Tree
from engine.solve.spider.moves import pack, unpack
from engine.solve.spider.stacks import alike
from engine.solve.spider.tree import can_deal, grow

REACH = 40
"""How far apart two moves may be and still be merged."""
SPARE_NODES = 3 * REACH


@subroutine
def is_legal(tree: Tree, node: Record, move: int) -> bool:
    if move == DEAL:
        return can_deal(tree, node)
    source, target, size = unpack(move)
    stack, under = tree.stacks[node.columns[source]], tree.stacks[node.columns[target]]
    fits = under.height == 0 or under.end & RANK == (stack.end & RANK) + size
    return bool(fits and size <= stack.run)


@subroutine
def replay(tree: Tree, node: int, line: Numbers, first: int, last: int) -> int:
    """The node after the moves from `first` to `last`, or `NOWHERE` if one is illegal."""
    for move in line[first : last + 1]:
        if move != STAY:
            if not is_legal(tree, tree.nodes[node], move):
                return NOWHERE
            node = grow(tree, node, move)
    return node


@subroutine
def same_columns(tree: Tree, one: Record, other: Record) -> bool:
    same = True
    for slot in range(WIDTH):
        same = same and alike(tree, one.columns[slot], other.columns[slot])
    return same


@subroutine
def merge(tree: Tree, node: int, line: Numbers, first: int, last: int) -> None:
    """Try to replace the moves at `first` and `last` in `line` with one direct move, in place.

    The change is kept only if the line stays legal and reaches the same position.
    """
    there, onward = line[first], line[last]
    source, _, size = unpack(there)
    _, target, _ = unpack(onward)
    direct = STAY if source == target else pack(source, target, size)
    goal = tree.nodes[replay(tree, node, line, first, last)]
    for line[first], line[last] in ((direct, STAY), (STAY, direct)):
        reached = replay(tree, node, line, first, last)
        if reached != NOWHERE and same_columns(tree, tree.nodes[reached], goal):
            return
    line[first], line[last] = there, onward


@kernel
def shorten(tree: Tree, line: Numbers) -> None:
    """Shorten a line of moves in place, by overwriting needless moves with `STAY`."""
    node = ROOT
    for first in range(len(line)):
        for last in range(first + 1, min(first + REACH, len(line))):
            if line[first] in (STAY, DEAL) or line[last] == DEAL:
                break
            _, target, size = unpack(line[first])
            source, _, later_size = unpack(line[last])
            if source == target and size == later_size:
                nodes, stacks = tree.tally.nodes, tree.tally.stacks
                merge(tree, node, line, first, last)
                tree.tally.nodes, tree.tally.stacks = nodes, stacks
        node = replay(tree, node, line, first, first)
