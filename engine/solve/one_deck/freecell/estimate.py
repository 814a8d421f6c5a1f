"""How far a FreeCell board looks from a win."""

from typing import NamedTuple

from engine.games.freecell import COLUMNS
from engine.solve.compiled import subroutine
from engine.solve.one_deck.card_bits import NO_CARD, count, rank_of, stacks_on, suit_of, whole_suit
from engine.solve.one_deck.freecell.board import ENDS, FOUNDATIONS, HOME, Board, goes_home


class FreeCellWeights(NamedTuple):
    move: int
    """Each move so far, other than those home: every solution has the same number of those."""
    card: int
    """Each card not yet home."""
    run: int
    """Each run in the columns; a lone card is a run too."""
    blocking_run: int
    """A run whose head lies somewhere over a lower card."""
    blocking_card: int
    """Each card that lies somewhere over a lower one."""
    suit_blocking_run: int
    """A run whose head lies somewhere over a lower card of its own suit."""
    over_next: int
    """Each card over one that could go home."""
    over_low: int
    """Each card over another, by how low that other is."""
    full_cell: int
    full_column: int
    cramp: int
    """Divided by the number of cards that can move at once."""
    uneven: int
    """Each rank between the highest foundation and the lowest."""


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
"""Tuned for few moves."""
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
"""Tuned for any win soon."""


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
    """The cost of how the cards lie in the columns, each walked from its end to its foot."""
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
