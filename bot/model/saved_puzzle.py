"""A puzzle that a player has before them.

It is no kind of game: it has no deal, hidden cards, clock or log, and it is in no game's figures.
"""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from bot.model.boards import Solve
from engine.games.catalog import Variant
from engine.puzzles.attempt import Attempt, Ending
from engine.puzzles.rating import PuzzleRecord
from engine.scoring.points import puzzle_points


class Series(StrEnum):
    """The values are a save format."""

    RATED = "level"
    """One after another, at the grade of the player's rating."""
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

    @property
    def solve(self) -> Solve | None:
        """What it has earned, if it is a Daily Puzzle that has been solved."""
        day, tries = self.origin.day, self.attempt.tries
        is_solved = self.attempt.ending is Ending.SOLVED
        return Solve(day, tries, puzzle_points(tries)) if day and is_solved else None
