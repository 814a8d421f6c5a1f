"""Proving a position lost by counting places, once the stock is gone.

This plays an easier game, which remembers only how many cards have left each column and how many
builds have been made. A card that has moved is *loose*: it needs a place, either a card one rank
higher or an empty column, but the easier game does not care which. Whatever can be done in Spider
can be done in the easier game, so if that cannot be won, Spider cannot. The reverse does not hold.


A state of the easier game is one integer:

    | cards gone from column 9 | ... | from column 0 | builds of each suit, four bits each |
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cards import ACE, KING
from engine.solve.compiled import subroutine
from engine.solve.spider.layout import CARDS, FLOOR, MOST_CARDS, RANK, WIDTH, Record, Records, Tree
from engine.solve.spider.stacks import stir

SUITS = 4
BUILD_BITS = 4
MOST_CHILDREN = WIDTH * (KING + 1) + SUITS
STATE_STEPS = 12
"""The budget steps charged for each state. One step is the time taken to score one move."""

COLUMN = np.dtype(
    [
        ("height", np.int64),  # The column's height when the counting began.
        ("left", np.int64),  # How many of its cards have not moved in the current state.
        ("shift", np.int64),  # The bit offset of the column's count in a state.
        ("mask", np.int64),  # The bit mask of that count, once shifted down.
        ("cards", np.int8, MOST_CARDS),  # The column's cards, the deepest first.
        ("joined", np.int8, MOST_CARDS),  # Whether a card is in one run with the card under it.
    ]
)

LEDGER = np.dtype(
    [
        ("loose", np.int8, CARDS),  # How many copies of each card are loose.
        ("free", np.int8, RANK + 1),  # By rank: the places to lie on, less the loose cards.
        ("first", np.int64),  # States before this one belong to other positions.
        ("states", np.int64),
        ("waiting", np.int64),
    ]
)


class Counting(NamedTuple):
    """The working arrays of the counting proof, shared by all the positions of one search."""

    columns: Records
    ledger: Record
    states: NDArray[np.int64]
    waiting: NDArray[np.int64]
    slots: NDArray[np.int32]
    """An open-addressed hash table of indexes into `states`, each stored plus one."""


def new_counting(room: int) -> Counting:
    """Allocate the counting proof's arrays, with space for `room` states."""
    size = room + MOST_CHILDREN
    return Counting(
        columns=np.empty(WIDTH, COLUMN),
        ledger=np.zeros(1, LEDGER)[0],
        states=np.empty(size, np.int64),
        waiting=np.empty(size, np.int64),
        slots=np.zeros(1 << (size * 3 // 2).bit_length(), np.int32),
    )


@subroutine
def is_hopeless(tree: Tree, node: Record, counting: Counting) -> bool:
    """Whether the counting proof shows that a node with no stock left is lost.

    False proves nothing: the easier game may be winnable, or the memory or steps may have run out.
    """
    ledger = counting.ledger
    _read_columns(tree, node, counting.columns)
    ledger.first, ledger.waiting = ledger.states, 0
    state = 0
    while ledger.states + MOST_CHILDREN <= len(counting.states) and tree.tally.steps > 0:
        tree.tally.steps -= STATE_STEPS
        spare = _count_places(counting.columns, ledger, state)
        if _is_cleared(counting.columns):
            return False
        _add_children(counting, state, spare)
        if ledger.waiting == 0:
            return True
        ledger.waiting -= 1
        state = counting.waiting[ledger.waiting]
    return False


@subroutine
def _read_columns(tree: Tree, node: Record, columns: Records) -> None:
    shift = SUITS * BUILD_BITS
    for slot in range(WIDTH):
        column, at = columns[slot], node.columns[slot]
        column.height, column.shift, column.mask = tree.stacks[at].height, shift, 0
        while column.mask < column.height:
            column.mask, shift = 2 * column.mask + 1, shift + 1
        while at != FLOOR:
            stack = tree.stacks[at]
            for step in range(stack.run):
                column.cards[stack.height - 1 - step] = stack.end + step
                column.joined[stack.height - 1 - step] = step < stack.run - 1
            at = stack.below


@subroutine
def _count_places(columns: Records, ledger: Record, state: int) -> int:
    """Count a state's loose cards and free places into `ledger`.

    Returns how many columns can be empty at once.
    """
    loose, free, spare = ledger.loose, ledger.free, 0
    for card in range(CARDS):
        loose[card] = 0
    for rank in range(RANK + 1):
        free[rank] = 0
    for slot in range(WIDTH):
        column = columns[slot]
        column.left = column.height - (state >> column.shift & column.mask)
        for row in range(column.left, column.height):
            loose[column.cards[row]] += 1
        if column.left:
            free[(column.cards[column.left - 1] & RANK) - 1] += 1
        else:
            spare += 1
    for suit in range(SUITS):
        builds = state >> suit * BUILD_BITS & (1 << BUILD_BITS) - 1
        for rank in range(ACE, KING + 1):
            loose[suit * 16 + rank] -= builds
            # A loose card takes up a place, and is itself a place for the rank below.
            free[rank] -= loose[suit * 16 + rank]
            free[rank - 1] += loose[suit * 16 + rank]
    for rank in range(ACE, KING + 1):
        spare += min(free[rank], 0)
    return spare


@subroutine
def _is_cleared(columns: Records) -> bool:
    left = 0
    for slot in range(WIDTH):
        left += columns[slot].left
    return left == 0


@subroutine
def _add_children(counting: Counting, state: int, spare: int) -> None:
    columns, ledger = counting.columns, counting.ledger
    # A card that lies in order could move off and back, which changes nothing but to make it
    # loose. That can only help, so nothing else need be tried.
    for slot in range(WIDTH):
        column = columns[slot]
        if column.left > 1:
            end, under = column.cards[column.left - 1], column.cards[column.left - 2]
            if under & RANK == (end & RANK) + 1 and _columns_needed(ledger, end, end) <= spare:
                _add(counting, state + (1 << column.shift))
                return
    for slot in range(WIDTH):
        _add_runs(counting, state, spare, columns[slot])
    for suit in range(SUITS):
        if _lowest_carried(ledger, suit * 16 + KING + 1) & RANK == ACE:
            _add(counting, state + (1 << suit * BUILD_BITS))


@subroutine
def _add_runs(counting: Counting, state: int, spare: int, column: Record) -> None:
    """Queue a state for each way that a column's last unmoved cards can move or join a build."""
    ledger = counting.ledger
    for row in range(column.left - 1, -1, -1):
        head, end = column.cards[row], column.cards[column.left - 1]
        after = state + (column.left - row << column.shift)
        if _columns_needed(ledger, head, end) <= spare:
            _add(counting, after)
        if head & RANK == KING and _lowest_carried(ledger, end) & RANK == ACE:
            _add(counting, after + (1 << (head >> 4) * BUILD_BITS))
        if not column.joined[row]:
            return


@subroutine
def _columns_needed(ledger: Record, head: int, end: int) -> int:
    """Return how many empty columns it takes to move the unmoved run from `head` down to `end`.

    It takes one if the head has no free card to go onto. It takes another if the last card that
    moves cannot be uncovered without one. That last card may be any loose card that continues the
    run.
    """
    covered = True
    for card in range(_lowest_carried(ledger, end), end + 1):
        covered &= ledger.free[(card & RANK) - 1] <= 0
    return int(covered) + int(ledger.free[head & RANK] <= 0)


@subroutine
def _lowest_carried(ledger: Record, card: int) -> int:
    """Return the lowest card of the run that loose cards could continue down from `card`."""
    while card & RANK != ACE and ledger.loose[card - 1] > 0:
        card -= 1
    return card


@subroutine
def _add(counting: Counting, state: int) -> None:
    """Queue a state, unless it has been met before."""
    ledger, slots = counting.ledger, counting.slots
    place = stir(stir(state)) & (len(slots) - 1)
    while slots[place] > ledger.first:
        if counting.states[slots[place] - 1] == state:
            return
        place = (place + 1) & (len(slots) - 1)
    counting.states[ledger.states] = counting.waiting[ledger.waiting] = state
    ledger.states += 1
    ledger.waiting += 1
    slots[place] = ledger.states
