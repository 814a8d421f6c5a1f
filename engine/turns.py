"""The turns that make up a game's log. The log only grows: Undo, Restart and Hint are turns too."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.piles import Moves


class Act(StrEnum):
    """The type of a turn. The values are stored in the database, so they must not change."""

    MOVE = "move"
    """A move that the player entered, with the automatic moves that followed it."""
    TIDY = "tidy"
    RESCUE = "rescue"
    """A successful Rescue. The turn has no moves if Rescue went back to a winnable position."""
    NO_RESCUE = "no-rescue"
    """A Rescue that found no way to win. It does not count as help."""
    FINISH = "finish"
    OPENING = "opening"
    """A move copied from a finished game, to set up the position that a practice game starts at.

    In older logs, one such turn holds many moves.
    """
    AUTO = "auto"
    """The moves that auto-move makes right after the deal or a restart. They are no separate step
    for Undo.
    """
    UNDO = "undo"
    REDO = "redo"
    """A Redo. The turn holds the moves that were played again."""
    FORWARD = "forward"
    """A jump forward over undone turns, which reverses an Undo or Go back and counts as one move.
    """
    RESTART = "restart"
    HINT = "hint"
    COACH = "coach"
    """The coach was started in this game."""
    REVEAL = "reveal"
    """The player asked for the deal number."""
    RESIGN = "resign"


class Turn(NamedTuple):
    """One entry in a game's log, such as all that one press played.

    It holds its moves and never the tap that chose them, so improving taps changes no stored game.
    """

    act: Act
    at: float
    """Seconds since the epoch."""
    moves: Moves = ()
    back: int = 1
    """For an undo or a jump forward, how many turns it covers. Go back is one undo of many turns.
    """


def path(turns: Sequence[Turn]) -> list[Moves]:
    """Return the moves of each turn from the deal to the last position.

    Turns that were undone, or that came before a restart, are left out.
    """
    return [turns[at].moves for at in kept_turns(turns)]


def kept_turns(turns: Sequence[Turn]) -> list[int]:
    """Return the indexes in `turns` of those that lead from the deal to the last position."""
    stack: list[int] = []
    undone: list[int] = []
    for at, turn in enumerate(turns):
        if turn.act is Act.UNDO:
            for _ in range(turn.back):
                if turns[stack[-1]].act is Act.AUTO:
                    stack.pop()
                undone.append(stack.pop())
        elif turn.act is Act.FORWARD:
            stack += [undone.pop() for _ in range(turn.back)]
        elif turn.act is Act.REDO:
            undone.pop()
            stack.append(at)
        elif turn.moves or turn.act is Act.RESTART:
            stack.append(at)
    restarts = [depth for depth, at in enumerate(stack, 1) if turns[at].act is Act.RESTART]
    return stack[max(restarts, default=0) :]


def last_taken_back(turns: Sequence[Turn]) -> int:
    """Return how many turns must be redone to reverse the latest Undo or Go back in a log.

    If the latest has been reversed already, the one before it counts. Returns 0 if there is none,
    or if a new move has been made since.
    """
    redone = 0
    for turn in reversed(turns):
        if turn.act is Act.UNDO:
            if turn.back > redone:
                return turn.back - redone
            redone -= turn.back
        elif turn.act in (Act.REDO, Act.FORWARD):
            redone += turn.back
        elif turn.moves or turn.act is Act.RESTART:
            break
    return 0
