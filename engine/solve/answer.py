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
    """For a win, every move written out, as played with auto-move off."""


class Budget(NamedTuple):
    effort: int
    """About a millisecond of search each. It is counted in positions, so answers repeat."""
    expired: Callable[[], bool] = lambda: False
    """Asked between slices of a search, by callers that have a clock."""
