"""A player's puzzle statistics, and the rating that decides which grade they are given."""

from typing import NamedTuple

from engine.puzzles.attempt import Attempt, Ending
from engine.puzzles.grades import GRADES

RATING_PER_GRADE = 100
FIRST_TRY, SECOND_TRY, LATER_TRY, GIVEN_UP = 30, 10, -10, -20


class PuzzleRecord(NamedTuple):
    rating: int = RATING_PER_GRADE
    finished: int = 0
    solved: int = 0
    first_try: int = 0
    """How many puzzles the player solved at the first try."""
    lessons: int = 0
    """How many lessons the player has finished."""

    @property
    def grade(self) -> int:
        return _grade_at(self.rating)

    @property
    def next_grades(self) -> set[int]:
        """The grades that the player could be at after one more puzzle."""
        return {_grade_at(self.rating + change) for change in (GIVEN_UP, FIRST_TRY)}

    def after(self, attempt: Attempt) -> "PuzzleRecord":
        solved = attempt.ending is Ending.SOLVED
        return self._replace(
            rating=max(self.rating + rating_change(attempt), 0),
            finished=self.finished + 1,
            solved=self.solved + solved,
            first_try=self.first_try + (solved and attempt.tries == 1),
        )


def rating_change(attempt: Attempt) -> int:
    """Return how much a finished attempt adds to the player's rating, or takes from it.

    The puzzle's grade makes no difference, so a player who masters the hardest grade keeps rising.
    """
    if attempt.ending is not Ending.SOLVED:
        return GIVEN_UP
    return {1: FIRST_TRY, 2: SECOND_TRY}.get(attempt.tries, LATER_TRY)


def _grade_at(rating: int) -> int:
    return min(max(rating // RATING_PER_GRADE, min(GRADES)), max(GRADES))
