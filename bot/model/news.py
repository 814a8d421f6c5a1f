"""The achievements (feats) that the daily post's line of news can report."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

LONG_STREAK = 3
"""The shortest streak, in days, that is reported as news."""


class Feat(StrEnum):
    """A kind of achievement, the most newsworthy first.

    The values are stored and must not change.
    """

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
    """The key of the variant or the badge that the feat is about, if any."""
    figure: int = 0
    """The seconds of a best time, or the days of a streak."""
