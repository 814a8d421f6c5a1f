"""What the daily post's line of news can tell of a player."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

LONG_STREAK = 3
"""The fewest days that are worth telling of."""


class Feat(StrEnum):
    """The most newsworthy first. The values are a save format."""

    FIRST_WIN = "first-win"
    FIRST_PUZZLE = "first-puzzle"
    BADGE = "badge"
    BEST_TIME = "best-time"
    STREAK = "streak"


class News(NamedTuple):
    player: int
    day: date
    feat: Feat
    about: str = ""
    """The key of a variant or of a badge."""
    figure: int = 0
    """The seconds of a best time, or the days of a streak."""
