"""One player's progress on one puzzle, across all their tries."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from engine.language import Phrase
from engine.piles import IllegalMove, Move, Moves
from engine.puzzles.puzzle import RULES, Puzzle
from engine.table import Table


class Ending(StrEnum):
    """How an attempt at a puzzle ended. The values are saved, so they must not change."""

    SOLVED = "solved"
    GIVEN_UP = "given-up"


@dataclass(frozen=True)
class Attempt:
    puzzle: Puzzle
    moves: Moves = ()
    tries: int = 0
    """How many tries the player has begun.

    The first move begins a try, and so does the first move after an undo or a restart.
    """
    took_back: bool = False
    ending: Ending | None = None

    @cached_property
    def table(self) -> Table:
        return self.puzzle.after(self.moves)

    @property
    def moves_left(self) -> int:
        return len(self.puzzle.answer) - len(self.moves)

    @property
    def has_missed(self) -> bool:
        """Whether the current try has failed: the goal is not met and no move is left to make."""
        can_move = self.moves_left and (self.table.stock or RULES.moves(self.table))
        return not self.ending and not can_move

    def play(self, move: Move) -> "Attempt":
        """Return the attempt after one more move. Raises `IllegalMove`."""
        self._check_open()
        if not self.moves_left:
            raise IllegalMove(Phrase("You have no moves left. Try again."))
        moves = (*self.moves, move)
        ending = Ending.SOLVED if self.puzzle.is_solved_by(moves) else None
        tries = self.tries + (self.took_back or not self.tries)
        return Attempt(self.puzzle, moves, tries, ending=ending)

    def undo(self) -> "Attempt":
        return self._back_to(self.moves[:-1])

    def restart(self) -> "Attempt":
        return self._back_to(())

    def give_up(self) -> "Attempt":
        self._check_open()
        return replace(self, ending=Ending.GIVEN_UP)

    def _back_to(self, moves: Moves) -> "Attempt":
        self._check_open()
        if not self.moves:
            raise IllegalMove(Phrase("There is no move to take back."))
        return replace(self, moves=moves, took_back=True)

    def _check_open(self) -> None:
        if self.ending:
            raise IllegalMove(Phrase("This puzzle is over."))
