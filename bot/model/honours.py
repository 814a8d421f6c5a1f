"""A month's honours in one server. They are all won in its dailies."""

from enum import Enum, auto
from typing import NamedTuple

FEWEST_PUZZLES = 5
"""How many Daily Puzzles the best puzzler must have opened."""


class Title(Enum):
    """In the order in which they are given. Nobody takes two."""

    CHAMPION = auto()
    """The most points on the Daily Deal's board."""
    FIRST_PLACES = auto()
    """In deals that someone else played too."""
    PUZZLER = auto()
    """The largest share of first tries."""
    QUICKEST = auto()
    GIANT_KILLER = auto()
    """Ahead of a champion most often."""


class Honour(NamedTuple):
    title: Title
    holders: list[tuple[int, str]]
    """The id and name of each player who shares it."""
    figure: int
    """Points, first places, first tries, seconds or times ahead."""
    out_of: int = 0
    """The puzzles that the best puzzler opened."""
    daily: str = ""
    """The solitaire of the quickest win."""
