"""The heuristic that estimates how far a FreeCell board is from a win."""

from typing import NamedTuple

from engine.games.freecell import COLUMNS
from engine.solve.compiled import subroutine
from engine.solve.one_deck.card_bits import NO_CARD, count, rank_of, stacks_on, suit_of, whole_suit
from engine.solve.one_deck.freecell.board import ENDS, FOUNDATIONS, HOME, Board, goes_home


class FreeCellWeights(NamedTuple):
    """The costs that the search adds up to rank a board. A lower total is better."""

    move: int
    """The cost of each move made. Moves to a foundation are free, as every solution has as many."""
    card: int
    """The cost of each card that is not yet on a foundation."""
    run: int
    """The cost of each run in the columns. A lone card counts as a run."""
    blocking_run: int
    """The cost of each run whose highest card has a lower card somewhere under it."""
    blocking_card: int
    """The cost of each card that has a lower card somewhere under it."""
    suit_blocking_run: int
    """The cost of each run whose highest card has a lower card of its own suit under it."""
    over_next: int
    """The cost of each card that covers one that a foundation could take now."""
    over_low: int
    """The cost of each card that covers another, scaled by how low the covered card is."""
    full_cell: int
    full_column: int
    cramp: int
    """The cost of having little room.

    It is divided by the number of cards that can move at once.
    """
    uneven: int
    """The cost of each rank between the highest foundation and the lowest."""


SHORT = FreeCellWeights(
    move=28,
    card=21,
    run=5,
    blocking_run=25,
    blocking_card=6,
    suit_blocking_run=3,
    over_next=5,
    over_low=4,
    full_cell=25,
    full_column=20,
    cramp=36,
    uneven=3,
)
"""The weights tuned to find short solutions."""
QUICK = FreeCellWeights(
    move=12,
    card=14,
    run=9,
    blocking_run=10,
    blocking_card=1,
    suit_blocking_run=10,
    over_next=7,
    over_low=4,
    full_cell=23,
    full_column=11,
    cramp=48,
    uneven=5,
)
"""The weights tuned to find any solution quickly."""


@subroutine
def estimate(board: Board, weights: FreeCellWeights) -> int:
    cells = columns = 0
    for pile in range(COLUMNS):
        columns += board[ENDS + pile] != NO_CARD
    for pile in range(COLUMNS, HOME):
        cells += board[ENDS + pile] != NO_CARD
    room = (HOME - COLUMNS - cells + 1) << (COLUMNS - columns)
    cards, least, most = 0, 13, 0
    for suit in range(4):
        top = board[FOUNDATIONS + suit]
        cards, least, most = cards + 13 - top, min(least, top), max(most, top)
    return (
        _disorder(board, weights)
        + weights.card * cards
        + weights.full_cell * cells
        + weights.full_column * columns
        + weights.cramp // room
        + weights.uneven * (most - least)
    )


@subroutine
def _disorder(board: Board, weights: FreeCellWeights) -> int:
    """Return the part of the estimate that comes from the order of the cards in the columns."""
    heads = blocking = suit_blocking = over_next = over_low = 0
    for pile in range(COLUMNS):
        card, above, depth = board[ENDS + pile], 0, 0
        while card != NO_CARD:
            under = board[card]
            higher = above & (-1 << 4 * rank_of(card))
            blocking |= higher
            suit_blocking |= higher & whole_suit(suit_of(card))
            heads |= (not stacks_on(card, under)) << card
            over_next += depth * goes_home(board, card)
            over_low += depth * (13 - rank_of(card))
            card, above, depth = under, above | 1 << card, depth + 1
    return (
        weights.run * count(heads)
        + weights.blocking_run * count(blocking & heads)
        + weights.blocking_card * count(blocking)
        + weights.suit_blocking_run * count(suit_blocking & heads)
        + weights.over_next * over_next
        + weights.over_low * over_low // 64
    )
