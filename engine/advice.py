"""What the solver has found out about a game's position, and how each turn changes that."""

from collections.abc import Sequence
from itertools import chain, takewhile
from typing import NamedTuple

from engine.game import Game
from engine.piles import DRAW, Moves
from engine.solve.answer import Answer, Result
from engine.turns import Act, Turn


class Advice(NamedTuple):
    solution: Moves = ()
    """Moves that win from the position of `solution_turns_ago`, or none if no win is known.

    They were found by seeing every card, so they are secret.
    """
    solution_turns_ago: int = 0
    """How many Undos lead back to where `solution` starts. At 0 it starts from here."""
    lost_turns_ago: int | None = None
    """How many turns ago the game reached a position that is proved lost, or None if none is.

    It is negative if that position has been undone, and Redo leads back to it.
    """
    plan: Moves = ()
    """The moves that Hint will suggest next, in order."""
    rescue_failed: bool = False
    """Whether Rescue has looked for a win from this position, and found none."""
    undos_to_win: int = 0
    """After a failed Rescue, how many Undos lead to a winnable position, or 0 if it found none."""

    @property
    def line(self) -> Moves:
        """Moves that win from the current position, or none if no win is known."""
        return () if self.solution_turns_ago else self.solution

    @property
    def lost(self) -> bool:
        """Whether the current position is proved lost."""
        return self.lost_turns_ago is not None and self.lost_turns_ago >= 0

    @property
    def result(self) -> Result:
        return Result.WON if self.line else Result.LOST if self.lost else Result.UNKNOWN

    @property
    def hint(self) -> Moves:
        """The plan's next move, or all of the draws that it starts with.

        Draws in a row are one hint, because a hint for each would cost two clicks a draw.
        """
        return tuple(takewhile(DRAW.__eq__, self.plan)) or self.plan[:1]

    def knowing(self, answer: Answer) -> "Advice":
        """Return this advice with the solver's answer for the current position added."""
        if answer.result is Result.WON:
            return self._replace(solution=answer.moves, solution_turns_ago=0)
        if answer.result is Result.LOST and not self.lost:
            return self._replace(lost_turns_ago=0)
        return self

    def after(self, turns: Sequence[Turn], before: Game, *, remember: bool) -> "Advice":
        """Return what still holds once `turns` have been played in the game `before`.

        With `remember`, what is known of other positions is kept, so that Undo and Redo find it
        again. Without it, Undo forgets everything.
        """
        advice, depth = self, len(before.earlier)
        # The moves of each turn that Undo or Redo can reach. A restart has none.
        trail = [past.moves for past in before.earlier + before.undone]
        for turn in turns:
            if turn.act is Act.UNDO:
                undone = trail[depth - turn.back : depth]
                advice = advice._after_undoing(undone) if remember else Advice()
                depth -= turn.back
            elif turn.act in (Act.REDO, Act.FORWARD):
                for moves in trail[depth : depth + turn.back]:
                    advice = advice.after_moves(moves)
                depth += turn.back
            elif turn.act is Act.AUTO:
                advice = advice._replace(solution=_rest(advice.line, turn.moves), plan=())
            elif turn.moves or turn.act is Act.RESTART:
                # A new turn ends Redo, and a restart leaves a lost position behind.
                if not advice.lost or turn.act is Act.RESTART:
                    advice = advice._replace(lost_turns_ago=None)
                advice = advice.after_moves(turn.moves)
                trail[depth:] = [turn.moves]
                depth += 1
        if remember and advice.solution:
            return advice
        return advice._replace(solution=advice.line, solution_turns_ago=0)

    def after_moves(self, moves: Moves) -> "Advice":
        """Return what still holds after one turn of these moves. A restart is a turn of none."""
        rest = _rest(self.line, moves)
        return Advice(
            solution=rest or self.solution,
            solution_turns_ago=0 if rest else self.solution_turns_ago + 1,
            lost_turns_ago=None if self.lost_turns_ago is None else self.lost_turns_ago + 1,
            plan=_rest(self.plan, moves),
        )

    def _after_undoing(self, undone: Sequence[Moves]) -> "Advice":
        """Return what still holds after taking back these turns, which are listed oldest first."""
        lost = self.lost_turns_ago
        # No moves lead through a restart, so nothing is known of the positions before one.
        advice = Advice(
            lost_turns_ago=lost - len(undone) if lost is not None and all(undone) else None
        )
        to_solution = undone[: max(len(undone) - self.solution_turns_ago, 0)]
        if not (self.solution and all(to_solution)):
            return advice
        return advice._replace(
            solution=(*chain(*to_solution), *self.solution),
            solution_turns_ago=max(self.solution_turns_ago - len(undone), 0),
        )


def _rest(moves: Moves, played: Moves) -> Moves:
    """Return what is left of `moves` if they begin with `played`, and otherwise none."""
    return moves[len(played) :] if played and moves[: len(played)] == played else ()
