"""The log of a game. It only grows: undo, restart and hint are turns too."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from engine.piles import Moves


class Act(StrEnum):
    """What a turn did. The values are a save format."""

    MOVE = "move"
    """One thing that the player entered, with the automatic moves that followed from it."""
    RESCUE = "rescue"
    FINISH = "finish"
    OPENING = "opening"
    """Moves copied from an earlier game, to play on from there."""
    UNDO = "undo"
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


def path(turns: Iterable[Turn]) -> list[Moves]:
    """The turns that lead from the deal to the last position, without undone detours."""
    stack: list[Moves] = []
    for turn in turns:
        if turn.act is Act.UNDO:
            stack.pop()
        elif turn.moves or turn.act is Act.RESTART:
            stack.append(turn.moves)
    restarts = [number for number, moves in enumerate(stack, 1) if not moves]
    return stack[max(restarts, default=0) :]
