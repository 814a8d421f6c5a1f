"""The exhaustive search: the only one that may call a position lost."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.solve.compiled import kernel, subroutine
from engine.solve.spider.counting import Counting, is_hopeless, new_counting
from engine.solve.spider.layout import DEAL, ROOT, WIDTH, Record, Tree
from engine.solve.spider.moves import EVERY, list_moves
from engine.solve.spider.stacks import alike, stir
from engine.solve.spider.tree import can_deal, grow, is_spent, is_trapped

FREE = 0
LOOKUP_STEPS = 3
STATES_PER_NODE = 3
"""Counting needs far less memory than listing positions, and settles more, so it gets more room."""


class Index(NamedTuple):
    """What a proof remembers besides its tree."""

    nodes: NDArray[np.int32]
    """An open-addressed table of nodes, each stored plus one, that can never fill."""
    counting: Counting


def new_index(tree: Tree) -> Index:
    room = len(tree.nodes)
    nodes = np.zeros(1 << (room * 3 // 2).bit_length(), np.int32)
    # Any earlier, there are too many ways to reach the last deal, and the effort is better spent
    # on looking for a win.
    is_late = tree.nodes[ROOT]["deals"] <= 1
    return Index(nodes, new_counting(room * STATES_PER_NODE if is_late else 0))


@subroutine
def same_position(tree: Tree, one: Record, other: Record) -> bool:
    """Compared card by card; with the stock gone, in any order of columns."""
    if one.hash != other.hash or one.deals != other.deals:
        return False
    matched = 0
    for slot in range(WIDTH):
        for shift in range(1 if one.deals else WIDTH):
            twin = (slot + shift) % WIDTH
            if not matched >> twin & 1 and alike(tree, one.columns[slot], other.columns[twin]):
                matched |= 1 << twin
                break
        else:
            return False
    return True


@subroutine
def is_new(tree: Tree, index: NDArray[np.int32], node: int) -> bool:
    """Enter a node in the index, unless its position is there already."""
    tree.tally.steps -= LOOKUP_STEPS
    place = stir(tree.nodes[node].hash) & (len(index) - 1)
    while index[place] != FREE:
        if same_position(tree, tree.nodes[node], tree.nodes[index[place] - 1]):
            return False
        place = (place + 1) & (len(index) - 1)
    index[place] = node + 1
    return True


@subroutine
def is_dead(tree: Tree, turn: int, counting: Counting) -> bool:
    """Whether a node is lost, and none of its moves need be tried."""
    node = tree.nodes[turn]
    # Where counting fails just after the last deal, it seldom does better further on.
    if node.deals == 0 and (turn == ROOT or node.move == DEAL):
        return is_hopeless(tree, node, counting)
    return is_trapped(tree, node)


@kernel
def exhaust(tree: Tree, index: Index, turn: int, allowance: int) -> int:
    """Try every move of each node from `turn` on, breadth first, for about `allowance` moves.

    Returns the first node not fully tried. If that is past the last, nothing is left to try.
    """
    tally = tree.tally
    if turn == ROOT:
        is_new(tree, index.nodes, turn)
    while turn < tally.nodes and allowance > 0 and tally.distance > 0:
        node = tree.nodes[turn]
        count = 0 if is_dead(tree, turn, index.counting) else list_moves(tree, node, EVERY)
        tree.moves[count] = DEAL
        for choice in range(count + can_deal(tree, node)):
            if is_spent(tree):
                return turn
            nodes, stacks = tally.nodes, tally.stacks
            if not is_new(tree, index.nodes, grow(tree, turn, tree.moves[choice])):
                tally.nodes, tally.stacks = nodes, stacks
        turn += 1
        allowance -= count + 1
    return turn
