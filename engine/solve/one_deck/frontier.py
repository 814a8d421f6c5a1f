"""The memory of a best-first search: every position met, and a queue of those not yet expanded.

    boards[node]   | key words, compared in full | other words, not compared |
    links[node]    | PARENT | MOVE | SPENT | NEXT node of the same priority |
    slots          open-addressed table of nodes; only the first tally[SLOTS] are in use
    buckets[n]     the newest waiting node of priority n

To add a position, a search writes it into row `draft(frontier)` of `boards`, and then calls `push`
if `is_new` returns True.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.solve.compiled import subroutine

MachineWords: TypeAlias = NDArray[np.int64]

PARENT, MOVE, SPENT, NEXT = range(4)
SIZE, SLOTS, BEST, STEPS = range(4)

NO_NODE = -1
PAUSED, FULL, EXHAUSTED = -2, -3, -4
"""What `pop` returns in place of a node: out of steps, out of memory, or an empty queue."""

PRIORITIES = 4096
MOST_CHILDREN = 128
_FEWEST_SLOTS = 2048
_MIX = 0x2545F4914F6CDD1D


class Frontier(NamedTuple):
    boards: MachineWords
    links: NDArray[np.int32]
    slots: NDArray[np.int32]
    buckets: NDArray[np.int32]
    tally: MachineWords
    key_words: int


def open_frontier(root: MachineWords, key_words: int, nodes: int) -> Frontier:
    """Return a frontier that holds `root` and has room for `nodes` positions.

    The large arrays are left uninitialised, so they use memory only as the search fills them.
    """
    rows = nodes + MOST_CHILDREN
    frontier = Frontier(
        boards=np.empty((rows, len(root)), np.int64),
        links=np.empty((rows, 4), np.int32),
        slots=np.empty(max(1 << (2 * nodes - 1).bit_length(), _FEWEST_SLOTS), np.int32),
        buckets=np.full(PRIORITIES, NO_NODE, np.int32),
        tally=np.array([1, 0, 0, 0], np.int64),
        key_words=key_words,
    )
    frontier.boards[0] = root
    frontier.links[0] = NO_NODE, 0, 0, NO_NODE
    frontier.buckets[0] = 0
    return frontier


def line_to(frontier: Frontier, node: int) -> list[int]:
    """The moves from the root to a node."""
    line = []
    while node:
        line.append(frontier.links.item(node, MOVE))
        node = frontier.links.item(node, PARENT)
    return line[::-1]


@subroutine
def draft(frontier: Frontier) -> int:
    """Return the first unused row of `boards`, where a candidate position is written."""
    return int(frontier.tally[SIZE])


@subroutine
def is_new(frontier: Frontier) -> bool:
    """Whether the position in the `draft` row has not been seen before.

    A new position is also entered in the hash table, so the caller must then `push` it.
    """
    frontier.tally[STEPS] += 1
    return _claim_slot(frontier, draft(frontier))


@subroutine
def push(frontier: Frontier, parent: int, move: int, spent: int, priority: int) -> None:
    node, links = draft(frontier), frontier.links
    priority = min(max(priority, 0), PRIORITIES - 1)
    links[node, PARENT] = parent
    links[node, MOVE] = move
    links[node, SPENT] = spent
    links[node, NEXT] = frontier.buckets[priority]
    frontier.buckets[priority] = node
    frontier.tally[SIZE] = node + 1
    frontier.tally[BEST] = min(frontier.tally[BEST], priority)


@subroutine
def pop(frontier: Frontier, most_steps: int) -> int:
    """Take the node with the lowest priority number off the queue, and return it.

    Returns `EXHAUSTED` if the queue is empty, `FULL` if the node's children might not fit, and
    `PAUSED` once `most_steps` have been taken.
    """
    tally, buckets = frontier.tally, frontier.buckets
    best = tally[BEST]
    while buckets[best] == NO_NODE:
        best += 1
        if best == PRIORITIES:
            return EXHAUSTED
    if tally[SIZE] + MOST_CHILDREN >= len(frontier.links):
        return FULL
    if tally[STEPS] >= most_steps:
        return PAUSED
    if 2 * tally[SIZE] > tally[SLOTS]:
        _grow_slots(frontier)
    node = int(buckets[best])
    buckets[best] = frontier.links[node, NEXT]
    tally[BEST] = best
    tally[STEPS] += 1
    return node


@subroutine
def _grow_slots(frontier: Frontier) -> None:
    tally = frontier.tally
    tally[SLOTS] = min(max(4 * tally[SLOTS], _FEWEST_SLOTS), len(frontier.slots))
    for slot in range(tally[SLOTS]):
        frontier.slots[slot] = NO_NODE
    for node in range(tally[SIZE]):
        _claim_slot(frontier, node)


@subroutine
def _claim_slot(frontier: Frontier, node: int) -> bool:
    """Add a node to the hash table. Return False, adding nothing, if its key is already there."""
    boards, slots, last = frontier.boards, frontier.slots, frontier.tally[SLOTS] - 1
    mixed = 0
    for word in range(frontier.key_words):
        mixed = (mixed ^ boards[node, word]) * _MIX
        mixed ^= mixed >> 32
    slot = (mixed * _MIX) >> 32 & last
    while slots[slot] != NO_NODE:
        other, word = slots[slot], 0
        while boards[other, word] == boards[node, word]:
            word += 1
            if word == frontier.key_words:
                return False
        slot = (slot + 1) & last
    slots[slot] = node
    return True
