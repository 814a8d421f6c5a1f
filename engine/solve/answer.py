"""The types that every solver shares: a search's budget, and its results."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from engine.piles import Moves


class Result(StrEnum):
    WON = "won"
    LOST = "lost"
    """The position is proved lost, by an exhaustive search."""
    UNKNOWN = "unknown"


class Answer(NamedTuple):
    result: Result
    moves: Moves = ()
    """The winning moves, or none if no win was found.

    They include the moves that auto-move would make, and they win with auto-move on or off.
    """


class Budget(NamedTuple):
    """The limit on how much work one search may do."""

    effort: int
    """The work allowed, in units of about a millisecond.

    It is counted in search steps and not by the clock, so the same question gets the same answer.
    """
    expired: Callable[[], bool] = lambda: False
    """A callback that the search polls now and then. Returning True stops the search early."""


class Survey(NamedTuple):
    """What the solver found out about where a played game stopped being winnable.

    Positions are numbered from 0 at the deal, so position n is the one after n moves.
    """

    last_won: int | None
    """The number of the last position that is known to be winnable, if any is."""
    line: Moves
    """A way to win from `last_won`."""
    first_lost: int | None
    """The number of the first position that is proved lost, if any is."""
    hint_agreed: bool = False
    """Whether Hint would also have made the losing move."""

    @property
    def lost_at(self) -> int | None:
        """The number of the position in which the losing move was made, or None if unknown.

        It is known only when a winnable position is directly followed by one that is proved lost.
        """
        if self.last_won is not None and self.first_lost == self.last_won + 1:
            return self.last_won
        return None

    def result_at(self, position: int) -> Result:
        if self.last_won is not None and position <= self.last_won:
            return Result.WON
        if self.first_lost is not None and position >= self.first_lost:
            return Result.LOST
        return Result.UNKNOWN
