"""The places where cards lie, and moves between them."""

from enum import IntEnum
from functools import cache
from typing import NamedTuple, TypeAlias

from engine.cards import Suit


class Area(IntEnum):
    COLUMN = 0
    CELL = 1
    WASTE = 2
    FOUNDATION = 3
    STOCK = 4
    TABLEAU = 5


class Pile(NamedTuple):
    area: Area
    slot: int = 0
    """From 0, left to right. A foundation's slot is its suit."""

    @property
    def label(self) -> str:
        """What a button or an arrow calls it."""
        match self.area:
            case Area.COLUMN:
                return str(self.slot + 1)
            case Area.CELL:
                return "ABCD"[self.slot]
            case _:
                return self.area.name.capitalize()

    def __str__(self) -> str:
        if self.area in (Area.COLUMN, Area.CELL):
            return f"{self.area.name.lower()} {self.label}"
        return f"the {self.area.name.lower()}"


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
"""The target of every move to a foundation: the card itself says which one."""


class Move(NamedTuple):
    source: Pile
    target: Pile
    size: int = 1


Moves: TypeAlias = tuple[Move, ...]

DEAL = Move(STOCK, Pile(Area.TABLEAU))
DRAW = Move(STOCK, WASTE)


class IllegalMove(Exception):
    """A refusal. Its message is the rule, as said to the player."""
