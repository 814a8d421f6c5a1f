"""A stored puzzle, with one player's attempt at it.

A puzzle is not a kind of game: it has no deal, hidden cards, clock or log of turns, and it does not
count in the statistics of games.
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
    """The series that a puzzle belongs to. The values are stored, so they must not change."""

    RATED = "level"
    """The endless series of puzzles whose difficulty follows the player's rating."""
    DAILY = "daily"
    LESSON = "lesson"


class Origin(NamedTuple):
    series: Series
    day: date | None = None
    lesson: int | None = None
    """The lesson's index, counted from 0, or None if the puzzle is not a lesson."""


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
        """The day, tries and points of a solved Daily Puzzle. None for any other puzzle."""
        day, tries = self.origin.day, self.attempt.tries
        is_solved = self.attempt.ending is Ending.SOLVED
        return Solve(day, tries, puzzle_points(tries)) if day and is_solved else None
