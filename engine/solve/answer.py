"""What a search is allowed to spend, and what it says."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from engine.piles import Moves


class Result(StrEnum):
    WON = "won"
    LOST = "lost"
    """Only ever said after an exhaustive search."""
    UNKNOWN = "unknown"


class Answer(NamedTuple):
    result: Result
    moves: Moves = ()
    """For a win, every move written out, auto-move's among them. It holds with that on or off."""


class Budget(NamedTuple):
    effort: int
    """About a millisecond of search each. It is counted in positions, so answers repeat."""
    expired: Callable[[], bool] = lambda: False
    """Asked between slices of a search, by callers that have a clock."""


class Survey(NamedTuple):
    """Positions count from 0, the deal, so position n is the one after n moves."""

    last_won: int | None
    line: Moves
    """A way to win from `last_won`."""
    first_lost: int | None
    """The first position proved lost."""
    hint_agreed: bool = False
    """Hint would have made the move that lost, too."""

    @property
    def lost_at(self) -> int | None:
        """Where the losing move was made. That takes a win before it and a proof after it."""
        if self.last_won is not None and self.first_lost == self.last_won + 1:
            return self.last_won
        return None

    def result_at(self, position: int) -> Result:
        if self.last_won is not None and position <= self.last_won:
            return Result.WON
        if self.first_lost is not None and position >= self.first_lost:
            return Result.LOST
        return Result.UNKNOWN
