"""A month's honours in one server."""

from enum import Enum, auto
from typing import NamedTuple


class Title(Enum):
    """The titles of a month's honours, in the order in which they are given. Nobody gets two.

    Each title counts successes and never attempts, so a player gains nothing by keeping a bad
    result out of a server.
    """

    CHAMPION = auto()
    """For the most points on the Daily Deal's board."""
    FIRST_PLACES = auto()
    """For the most first places in daily deals."""
    PUZZLER = auto()
    """For the most Daily Puzzles solved at the first try."""
    GIANT_KILLER = auto()
    """For finishing ahead of the month's champion in the most dailies."""
    REGULAR = auto()
    """For the most days with a win of any game or puzzle."""


class Honour(NamedTuple):
    title: Title
    holders: list[tuple[int, str]]
    """The id and name of each player who holds the title. Players who tie share it."""
    figure: int
    """The score that won the title, such as the champion's points or the number of first places."""
