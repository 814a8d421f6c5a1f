"""Spider's exhaustive search, which is the only one that can prove a position lost."""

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
"""How many states of the counting proof are allowed for each node of the tree.

A state takes far less memory than a node, and counting settles more positions.
"""


class Index(NamedTuple):
    """The memory that an exhaustive search needs besides its tree."""

    nodes: NDArray[np.int32]
    """An open-addressed hash table of node indexes, each stored plus one. It is too big to fill."""
    counting: Counting


def new_index(tree: Tree) -> Index:
    room = len(tree.nodes)
    nodes = np.zeros(1 << (room * 3 // 2).bit_length(), np.int32)
    # Counting is used only with at most one deal left. Before that there are too many ways to reach
    # the last deal, and the effort is better spent on looking for a win.
    is_late = tree.nodes[ROOT]["deals"] <= 1
    return Index(nodes, new_counting(room * STATES_PER_NODE if is_late else 0))


@subroutine
def same_position(tree: Tree, one: Record, other: Record) -> bool:
    """Whether two nodes hold the same position, compared card by card.

    Once the stock is gone, the order of the columns is ignored.
    """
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
    """Add a node to the hash table `index`. Return False if its position is already there."""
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
    """Whether the node at index `turn` is proved lost, so that its moves need not be tried."""
    node = tree.nodes[turn]
    # Where counting fails just after the last deal, it seldom does better further on.
    if node.deals == 0 and (turn == ROOT or node.move == DEAL):
        return is_hopeless(tree, node, counting)
    return is_trapped(tree, node)


@kernel
def exhaust(tree: Tree, index: Index, turn: int, allowance: int) -> int:
    """Continue the breadth-first search from the node at index `turn`, for about `allowance` moves.

    Returns the index of the first node not fully expanded. If that equals the number of nodes,
    every reachable position has been tried.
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
