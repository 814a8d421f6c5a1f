"""One deck as the numbers 0 to 51, and a set of its cards as the bits of one integer.

    number   0  1   2  3   4  5   6  7   8  9  10 11 ...
    card    A♣ A♠  A♦ A♥  2♦ 2♥  2♣ 2♠  3♣ 3♠  3♦ 3♥ ...

Twins, of one rank and colour, are neighbours. The colours change places at each rank, so the
twins that a card may lie on are always four places up.

A whole set can therefore be moved along at once:

    cards << 4                     for each card, one that it could lie on
    cards >> 4                     for each card, one that could lie on it
    cards | twins_of(cards)        both twins wherever the set has either
    other_colour(cards << 4)       for each card, the next of its own suit
"""

from collections.abc import Iterable

from engine.cards import DECK, Card, Suit
from engine.solve.compiled import subroutine

SUITS = (Suit.CLUBS, Suit.SPADES, Suit.DIAMONDS, Suit.HEARTS)
NUMBERS = {
    card: 4 * (card.rank - 1) + (SUITS.index(card.suit) ^ (0 if card.rank % 2 else 2))
    for card in DECK
}
NO_CARD = 60

EVERY_CARD = (1 << 52) - 1
ACES = 0b1111
KINGS = ACES << 48
FIRST_TWINS = EVERY_CARD // 0b11
_FIRST_PAIRS = EVERY_CARD // 0b1111 * 0b0011
_CLUBS = sum(1 << number for card, number in NUMBERS.items() if card.suit is Suit.CLUBS)
_DIAMONDS = FIRST_TWINS ^ _CLUBS


def card_set(cards: Iterable[Card]) -> int:
    return sum({1 << NUMBERS[card] for card in cards})


@subroutine
def rank_of(card: int) -> int:
    return (card >> 2) + 1


@subroutine
def suit_of(card: int) -> int:
    """Return a card's suit as an index into `SUITS`.

    `suit ^ 1` is the other suit of the same colour. `suit ^ 2` and `suit ^ 3` are the other colour.
    """
    return (card ^ (card >> 1 & 2)) & 3


@subroutine
def stacks_on(card: int, under: int) -> bool:
    return (card + 4) >> 1 == under >> 1


@subroutine
def whole_suit(suit: int) -> int:
    return (_DIAMONDS if suit & 2 else _CLUBS) << (suit & 1)


@subroutine
def twins_of(cards: int) -> int:
    """Return the set with each card replaced by the other card of its rank and colour."""
    return (cards & FIRST_TWINS) << 1 | (cards >> 1 & FIRST_TWINS)


@subroutine
def other_colour(cards: int) -> int:
    """Return the set with each card replaced by one of the same rank and the other colour."""
    return (cards & _FIRST_PAIRS) << 2 | (cards >> 2 & _FIRST_PAIRS)


@subroutine
def lowest(cards: int) -> int:
    return count((cards & -cards) - 1)


@subroutine
def count(cards: int) -> int:
    # LLVM recognises this loop, and compiles it to one popcount instruction.
    total = 0
    while cards:
        cards &= cards - 1
        total += 1
    return total
