"""A puzzle that a player has before them.

It is no kind of game: it has no deal, hidden cards, clock or log, and it is in no game's figures.
"""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from engine.games.catalog import Variant
from engine.puzzles.attempt import Attempt
from engine.puzzles.level import PuzzleRecord


class Series(StrEnum):
    """The values are a save format."""

    LEVEL = "level"
    """One after another, at the player's level."""
    DAILY = "daily"
    LESSON = "lesson"


class Origin(NamedTuple):
    series: Series
    day: date | None = None
    lesson: int | None = None
    """From 0."""


@dataclass(frozen=True)
class SavedPuzzle:
    id: int
    revision: int
    player: int
    origin: Origin
    variant: Variant
    attempt: Attempt
    record: PuzzleRecord
    text_mode: bool
