"""The moves of a finished game that are worth looking back at."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from engine.game import Tally
from engine.piles import Move, Moves
from engine.position import Position
from engine.rules import Rules
from engine.turns import Act, Turn, kept_turns


class LineOfPlay(NamedTuple):
    moves: Moves
    """From the deal on, without the detours that were undone."""
    numbers: tuple[int, ...]
    """The table's move count at the deal and after each move. It counted hints and undos too.

    Moves that were copied from an earlier game did not count, so they have 0.
    """
    taken_back: bool = False
    """The player went back to the deal afterwards, by Restart or Undo, and played no more."""
    made_in: tuple[int, ...] = ()
    """For each move, where in the log its turn is."""


def line_of_play(turns: Sequence[Turn]) -> LineOfPlay:
    """The way to the game's last position or, if that is the deal again, the last try before it."""
    kept = kept_turns(turns)
    played = [at for at, turn in enumerate(turns) if turn.moves and turn.act is not Act.AUTO]
    taken_back = bool(played and set(played).isdisjoint(kept))
    if taken_back:
        kept = kept_turns(turns[: played[-1] + 1])
    tallies = accumulate(turns, lambda tally, turn: tally.after(turn, 0), initial=Tally())
    counts = [tally.moves + tally.uncounted for tally in tallies]
    moves = (move for at in kept for move in turns[at].moves)
    numbers = (
        min(counts[at] + nth, counts[at + 1])
        for at in kept
        for nth in range(1, len(turns[at].moves) + 1)
    )
    made_in = tuple(at for at in kept for _ in turns[at].moves)
    return LineOfPlay(tuple(moves), (0, *numbers), taken_back, made_in)


def without_circles(rules: Rules, start: Position, moves: Moves) -> tuple[Moves, Position]:
    """The moves less every stretch that came back to where it began, and where they lead."""
    # A dictionary keeps its order, so this is a stack that can also be searched.
    arrivals: dict[Position, Move | None] = {start: None}
    position = start
    for move in moves:
        position = rules.play(position, move)
        arrivals.setdefault(position, move)
        while next(reversed(arrivals)) != position:
            arrivals.popitem()
    return tuple(filter(None, arrivals.values())), position
