"""What searches have found about a game's position, kept for as long as it holds."""

from itertools import takewhile
from typing import NamedTuple

from engine.piles import DRAW, Moves
from engine.solve.answer import Answer, Result
from engine.turns import Act, Turn


class Advice(NamedTuple):
    line: Moves = ()
    """A way to win from here. It was found by seeing every card, so it is secret."""
    lost: bool = False
    """The position has been proved lost."""
    plan: Moves = ()
    """Hint's next moves."""
    rescue_failed: bool = False
    """Rescue has looked for a way to win from here, and found none."""
    way_back: int = 0
    """If so, how many turns ago there was one. The player is told only whether there was."""

    @property
    def result(self) -> Result:
        return Result.WON if self.line else Result.LOST if self.lost else Result.UNKNOWN

    @property
    def hint(self) -> Moves:
        """The plan's next move. Draws in a row are one hint, as each would cost two clicks."""
        return tuple(takewhile(DRAW.__eq__, self.plan)) or self.plan[:1]

    def knowing(self, answer: Answer) -> "Advice":
        return self._replace(line=answer.moves, lost=answer.result is Result.LOST)

    def after(self, turn: Turn) -> "Advice":
        if turn.act in (Act.UNDO, Act.FORWARD, Act.RESTART):
            return Advice()
        if not turn.moves:
            return self
        return Advice(_rest(self.line, turn.moves), self.lost, _rest(self.plan, turn.moves))


def _rest(moves: Moves, played: Moves) -> Moves:
    return moves[len(played) :] if moves[: len(played)] == played else ()
