"""The log of a game. It only grows: undo, restart and hint are turns too."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.piles import Moves


class Act(StrEnum):
    """What a turn did. The values are a save format."""

    MOVE = "move"
    """One thing that the player entered, with the automatic moves that followed from it."""
    TIDY = "tidy"
    RESCUE = "rescue"
    """It holds the moves that Rescue played, or none if Rescue led back to a win."""
    NO_RESCUE = "no-rescue"
    """Rescue found no way to win, which costs nothing."""
    FINISH = "finish"
    OPENING = "opening"
    """A move copied from an earlier game, to play on from there. Older logs have many in one."""
    AUTO = "auto"
    """Auto-move's moves in a fresh layout. They belong to the deal or the restart before them."""
    UNDO = "undo"
    REDO = "redo"
    """It holds the moves that it made again."""
    FORWARD = "forward"
    """It reverses a going back, in one step."""
    RESTART = "restart"
    HINT = "hint"
    COACH = "coach"
    """The coach has begun to speak in this game."""
    REVEAL = "reveal"
    """The player asked for the deal number."""
    RESIGN = "resign"


class Turn(NamedTuple):
    act: Act
    at: float
    """Seconds since the epoch."""
    moves: Moves = ()
    back: int = 1
    """How many turns it goes back or forward over: Go back is one undo of many."""


def path(turns: Sequence[Turn]) -> list[Moves]:
    """The turns that lead from the deal to the last position, without undone detours."""
    return [turns[at].moves for at in kept_turns(turns)]


def kept_turns(turns: Sequence[Turn]) -> list[int]:
    """Where in the log the turns of its `path` are."""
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
    """Return how many turns the latest Undo or Go back took back that have not been redone.

    One that has been wholly redone is passed over for the one before it. A new move makes it 0.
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
