"""A month's honours in one server."""

from enum import Enum, auto
from typing import NamedTuple


class Title(Enum):
    """In the order in which they are given. Nobody takes two.

    Each counts successes and never attempts, so that keeping a bad result out of a server gains
    nothing.
    """

    CHAMPION = auto()
    """The most points on the Daily Deal's board."""
    FIRST_PLACES = auto()
    """The most daily deals in first place."""
    PUZZLER = auto()
    """The most Daily Puzzles solved at the first try."""
    GIANT_KILLER = auto()
    """Ahead of a champion in the most dailies."""
    REGULAR = auto()
    """The most days with a win of any game or puzzle."""


class Honour(NamedTuple):
    title: Title
    holders: list[tuple[int, str]]
    """The id and name of each player who shares it."""
    figure: int
    """Points, first places, first tries, times ahead or days."""
