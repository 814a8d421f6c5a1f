"""A player's record in puzzles. Their level is the grade of those that they are given."""

from typing import NamedTuple

from engine.puzzles.attempt import Attempt, Ending
from engine.puzzles.grades import GRADES

STARS_A_LEVEL = 3
MOST_STARS = STARS_A_LEVEL * len(GRADES)
FORGIVEN_TRIES = 2


class PuzzleRecord(NamedTuple):
    stars: int = 0
    finished: int = 0
    solved: int = 0
    first_try: int = 0
    """How many were solved at the first try."""
    lessons: int = 0
    """How many lessons they have finished."""

    @property
    def level(self) -> int:
        return min(self.stars // STARS_A_LEVEL + 1, len(GRADES))

    @property
    def stars_in_level(self) -> int:
        return self.stars - STARS_A_LEVEL * (self.level - 1)

    @property
    def next_levels(self) -> set[int]:
        """What the level may be after one more puzzle."""
        return {self._with(change).level for change in (-1, 0, 1)}

    def after(self, attempt: Attempt) -> "PuzzleRecord":
        """A star is won at the first try, kept at the second, and otherwise lost."""
        solved = attempt.ending is Ending.SOLVED
        first_try = solved and attempt.tries == 1
        change = 1 if first_try else 0 if solved and attempt.tries <= FORGIVEN_TRIES else -1
        return self._with(change)._replace(
            finished=self.finished + 1,
            solved=self.solved + solved,
            first_try=self.first_try + first_try,
        )

    def _with(self, stars: int) -> "PuzzleRecord":
        return self._replace(stars=min(max(self.stars + stars, 0), MOST_STARS))
