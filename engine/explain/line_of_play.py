"""The moves of a finished game, without those that were undone, for its review and its replay."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from engine.explain.recap import recap_moves
from engine.game import Tally
from engine.piles import DRAW, Move, Moves
from engine.position import Position
from engine.rules import Rules
from engine.table import Table
from engine.turns import Act, Turn, kept_turns


class Press(NamedTuple):
    """The moves that one tap or button made. The player saw no table between them.

    A stack move, Tidy, Rescue and Finish each make several moves. So does a move that comes with
    draws before it or auto-moves after it.
    """

    start: int
    """How many moves of the game came before the press."""
    moves: Moves
    act: Act = Act.MOVE

    @property
    def end(self) -> int:
        """How many moves of the game had been made once the press was over."""
        return self.start + len(self.moves)

    def as_one_move(self, tables: Sequence[Table]) -> Move | None:
        """The move that the player chose, such as a whole stack move, on the table that they saw.

        `tables` holds the table before the press and after each of its moves. Returns None for a
        press that no single move describes, such as Tidy or several draws.
        """
        if len(self.moves) == 1:
            return self.moves[0]
        if self.act is not Act.MOVE or DRAW in self.moves:
            return None
        event = recap_moves(Turn(self.act, 0, self.moves), tables).events[0]
        return event.route and Move(event.route.source, event.route.target, len(event.cards))


class LineOfPlay(NamedTuple):
    """A game's moves from the deal to its last position. Position n is the one after n moves."""

    moves: Moves
    """The moves in order, without those that were undone."""
    numbers: tuple[int, ...]
    """The move count that the table showed at each position. It includes hints and undos.

    Moves that were copied from an earlier game did not count, so they have 0.
    """
    taken_back: bool
    """Whether the player then went back to the deal, by Restart or Undo, and played no more."""
    made_in: tuple[int, ...]
    """For each move, the index in the game's log of the turn that made it."""
    presses: tuple[Press, ...]
    """The same moves, grouped by the press that made them."""

    def press_at(self, position: int) -> Press:
        """The press that made the move from this position."""
        return self.presses[bisect_right(self.presses, position, key=lambda each: each.start) - 1]

    def last_seen(self, position: int) -> int:
        """This position if the player saw it, or else the start of the press that passed it."""
        return position if position == len(self.moves) else self.press_at(position).start


def one_press_each(moves: Moves, start: int = 0) -> tuple[Press, ...]:
    """A separate press for each move. `start` is the position of the first."""
    return tuple(Press(at, (move,)) for at, move in enumerate(moves, start))


def line_of_play(turns: Sequence[Turn]) -> LineOfPlay:
    """The moves of a game's log that lead to its last position.

    If the game ended back at the deal, these are the moves of the last try before that.
    """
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
    return LineOfPlay(
        tuple(moves), (0, *numbers), taken_back, made_in, tuple(_presses(turns, kept))
    )


def _presses(turns: Sequence[Turn], kept: Sequence[int]) -> Iterator[Press]:
    """The presses of the turns whose indexes are in `kept`."""
    start, wanted = 0, set(kept)
    acts: dict[Moves, Act] = {}
    for at, (act, _, moves, _) in enumerate(turns):
        # Redo repeats an earlier press, and is described as that press.
        if act is not Act.REDO:
            acts[moves] = act
        if at not in wanted:
            continue
        if act is Act.OPENING:
            yield from one_press_each(moves, start)
        else:
            yield Press(start, moves, acts.get(moves, act))
        start += len(moves)


def without_circles(rules: Rules, start: Position, moves: Moves) -> tuple[Moves, Position]:
    """Remove each run of moves that returns to an earlier position.

    Returns the moves that are left, and the position that they lead to.
    """
    # A dictionary keeps its order, so this is a stack that can also be searched.
    arrivals: dict[Position, Move | None] = {start: None}
    position = start
    for move in moves:
        position = rules.play(position, move)
        arrivals.setdefault(position, move)
        while next(reversed(arrivals)) != position:
            arrivals.popitem()
    return tuple(filter(None, arrivals.values())), position
