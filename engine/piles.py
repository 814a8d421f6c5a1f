"""The places where cards lie, and moves between them."""

from enum import IntEnum
from functools import cache
from typing import NamedTuple, TypeAlias

from engine.cards import Suit
from engine.language import Phrase, Words


class Area(IntEnum):
    COLUMN = 0
    CELL = 1
    WASTE = 2
    FOUNDATION = 3
    STOCK = 4
    TABLEAU = 5


class _Names(NamedTuple):
    label: Phrase
    short: Phrase
    in_sentence: Phrase


_NAMES = {
    Area.WASTE: _Names(Phrase("Waste"), Phrase("waste"), Phrase("the waste")),
    Area.FOUNDATION: _Names(Phrase("Foundation"), Phrase("foundation"), Phrase("the foundation")),
    Area.STOCK: _Names(Phrase("Stock"), Phrase("stock"), Phrase("the stock")),
    Area.TABLEAU: _Names(Phrase("Tableau"), Phrase("tableau"), Phrase("the tableau")),
}
_FOUNDATION_TITLES: dict[int, Phrase] = {
    Suit.CLUBS: Phrase("Foundation of clubs"),
    Suit.DIAMONDS: Phrase("Foundation of diamonds"),
    Suit.HEARTS: Phrase("Foundation of hearts"),
    Suit.SPADES: Phrase("Foundation of spades"),
}


class Pile(NamedTuple):
    area: Area
    slot: int = 0
    """The pile's index in its area, from 0, left to right. A foundation's slot is its suit."""

    @property
    def label(self) -> str:
        """The pile's name on a button or in a picture: `3`, `A`, `Waste`."""
        match self.area:
            case Area.COLUMN:
                return str(self.slot + 1)
            case Area.CELL:
                return "ABCD"[self.slot]
            case _:
                return str(_NAMES[self.area].label)

    @property
    def title(self) -> Words:
        """The pile's full name, to head a line: `Column 3`, `Cell A`, `Foundation of clubs`."""
        match self.area:
            case Area.COLUMN:
                return Phrase("Column {number}", number=self.label)
            case Area.CELL:
                return Phrase("Cell {letter}", letter=self.label)
            case Area.FOUNDATION if self != HOME:
                return _FOUNDATION_TITLES[self.slot]
            case _:
                return self.label

    @property
    def as_destination(self) -> Phrase:
        """The words for moving cards to this column, cell or foundation: `to column 3`.

        The preposition is included, because in many languages it changes the pile's name.
        """
        match self.area:
            case Area.COLUMN:
                # Translators: Where cards are moved. It fills {to_pile} in other messages.
                return Phrase("to column {number}", number=self.label)
            case Area.CELL:
                # Translators: Where cards are moved. It fills {to_pile} in other messages.
                return Phrase("to cell {letter}", letter=self.label)
            case _:
                # Translators: Where cards are moved. It fills {to_pile} in other messages.
                return Phrase("to the foundation")

    @property
    def short_name(self) -> Words:
        """The pile's name at either end of a move's arrow: `3`, `cell A`, `waste`."""
        if self.area is Area.COLUMN:
            return self.label
        return self.name if self.area is Area.CELL else _NAMES[self.area].short

    @property
    def name(self) -> Phrase:
        """The pile's name inside a sentence: `column 3`, `cell A`, `the waste`."""
        match self.area:
            case Area.COLUMN:
                # Translators: This, "cell {letter}", "the waste" and "the foundation" fill "There
                # is no card in {pile}." Word that message so that they need not be declined.
                return Phrase("column {number}", number=self.label)
            case Area.CELL:
                return Phrase("cell {letter}", letter=self.label)
            case _:
                return _NAMES[self.area].in_sentence

    def __str__(self) -> str:
        return str(self.name)


@cache
def column(slot: int) -> Pile:
    return Pile(Area.COLUMN, slot)


@cache
def cell(slot: int) -> Pile:
    return Pile(Area.CELL, slot)


@cache
def foundation(suit: Suit) -> Pile:
    return Pile(Area.FOUNDATION, suit)


STOCK = Pile(Area.STOCK)
WASTE = Pile(Area.WASTE)
HOME = Pile(Area.FOUNDATION, -1)
"""The target of every move to a foundation. The moved card's suit decides which foundation."""


class Move(NamedTuple):
    source: Pile
    target: Pile
    size: int = 1


Moves: TypeAlias = tuple[Move, ...]

DEAL = Move(STOCK, Pile(Area.TABLEAU))
DRAW = Move(STOCK, WASTE)


class IllegalMove(Exception):
    """A move that the rules refuse. `rule` is the explanation to show to the player."""

    def __init__(self, rule: Phrase) -> None:
        super().__init__(rule)
        self.rule = rule
