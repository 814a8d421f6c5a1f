"""Cards, and the two ways they are written: `TS` for programs, `10♠` for people."""

from enum import IntEnum
from typing import NamedTuple, TypeAlias

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = range(ACE, KING + 1)


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def letter(self) -> str:
        return "CDHS"[self]

    @property
    def symbol(self) -> str:
        return "♣♦♥♠"[self]

    @property
    def is_red(self) -> bool:
        return self in RED


RED = (Suit.DIAMONDS, Suit.HEARTS)
BLACK = (Suit.CLUBS, Suit.SPADES)


def rank_name(rank: int) -> str:
    return {ACE: "A", JACK: "J", QUEEN: "Q", KING: "K"}.get(rank) or str(rank)


class Card(NamedTuple):
    rank: int
    suit: Suit

    @property
    def code(self) -> str:
        return "A23456789TJQK"[self.rank - 1] + self.suit.letter

    def __str__(self) -> str:
        return _NAMES[self]


Cards: TypeAlias = tuple[Card, ...]

DECK: Cards = tuple(Card(rank, suit) for rank in RANKS for suit in Suit)
_NAMES = {card: rank_name(card.rank) + card.suit.symbol for card in DECK}
_CODES = {card: card.code for card in DECK}
_CARDS = {code: card for card, code in _CODES.items()}


def write_cards(cards: Cards) -> str:
    return " ".join([_CODES[card] for card in cards])


def read_cards(text: str) -> Cards:
    return tuple([_CARDS[code] for code in text.split()])
