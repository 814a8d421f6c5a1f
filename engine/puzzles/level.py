"""A player's level, which is the grade of the puzzles that they are given."""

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

    @property
    def level(self) -> int:
        return min(self.stars // STARS_A_LEVEL + 1, len(GRADES))

    @property
    def stars_in_level(self) -> int:
        return self.stars - STARS_A_LEVEL * (self.level - 1)

    def after(self, attempt: Attempt) -> "PuzzleRecord":
        """A star is won at the first try, kept at the second, and otherwise lost."""
        solved = attempt.ending is Ending.SOLVED
        first_try = solved and attempt.tries == 1
        change = 1 if first_try else 0 if solved and attempt.tries <= FORGIVEN_TRIES else -1
        return PuzzleRecord(
            stars=min(max(self.stars + change, 0), MOST_STARS),
            finished=self.finished + 1,
            solved=self.solved + solved,
            first_try=self.first_try + first_try,
        )
