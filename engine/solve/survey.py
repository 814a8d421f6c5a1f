"""Finds the last position of a game that could still be won, for both Review and Rescue.

If a position can be won, so can every position before it. If it is lost, so is every position
after it. So a binary search, with one run of the solver at each step, settles the whole game.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from engine.piles import Moves
from engine.position import Position
from engine.rules import Rules, play_all
from engine.solve.answer import Answer, Budget, Result, Survey
from engine.solve.hinted import hint_would_play
from engine.solve.solver import plan, solve

PROBE = Budget(150)
CLOSE_LOOK = Budget(1000)
MOST_CLOSE_LOOKS = 3
PAR_BUDGET = Budget(1000)
PAR_STRIDE = 15


class Winnable(NamedTuple):
    """The index of a position that can be won, and moves that win from it."""

    at: int
    line: Moves


def solve_thoroughly(rules: Rules, position: Position) -> Answer:
    """Solve one position with a short search, and then with a long one if that settles nothing.

    A survey makes the same two searches, so it never finds a win from here that this misses.
    """
    probes = _Probes(rules, [position])
    probes.solve_thoroughly(0)
    return probes.answers[0]


def positions_along(rules: Rules, start: Position, turns: Iterable[Moves]) -> list[Position]:
    """The starting position, and the position after each turn."""
    positions = [start]
    for moves in turns:
        positions.append(play_all(rules, positions[-1], moves))
    return positions


def last_winnable(rules: Rules, positions: Sequence[Position]) -> Winnable | None:
    """The latest of a game's positions from which the solver finds a win, or None."""
    return _Probes(rules, positions).last_winnable()


def survey(rules: Rules, start: Position, moves: Moves) -> Survey:
    """Find the last winnable position and the first lost position of a game that was not won."""
    positions = positions_along(rules, start, ((move,) for move in moves))
    probes = _Probes(rules, positions, moves)
    # Search the last position exactly as Rescue would, so that the review agrees with Rescue.
    probes.solve_thoroughly(len(moves))
    found = probes.last_winnable()
    if found is None:
        return Survey(None, (), probes.first_lost(0))
    judged = Survey(found.at, found.line, probes.first_lost(found.at + 1))
    if judged.lost_at is None:
        return judged
    tables = [each.table for each in positions]
    return judged._replace(
        hint_agreed=hint_would_play(partial(plan, rules), tables, moves, found.at)
    )


def par(rules: Rules, start: Position) -> Moves:
    """The shortest solution that we find, or no moves if we find none.

    It takes the solver's first solution, and searches along it for shorter endings.
    """
    best = solve(rules, start, PAR_BUDGET).moves
    for cut in range(PAR_STRIDE, len(best), PAR_STRIDE):
        ending = solve(rules, play_all(rules, start, best[:cut]), PROBE)
        if ending.result is Result.WON and cut + len(ending.moves) < len(best):
            best = best[:cut] + ending.moves
    return best


class _Probes:
    """Solves positions of one game, and caches the answers by the position's index.

    `moves`, if given, holds the move from each position to the next.
    """

    def __init__(self, rules: Rules, positions: Sequence[Position], moves: Moves = ()) -> None:
        self.answers: dict[int, Answer] = {}
        self._rules = rules
        self._positions = positions
        self._moves = moves
        self._looked_closely: set[int] = set()

    def probe(self, at: int) -> Result:
        if at not in self.answers:
            self.answers[at] = solve(self._rules, self._positions[at], PROBE)
        return self.answers[at].result

    def solve_thoroughly(self, at: int) -> Result:
        if self.probe(at) is Result.UNKNOWN and at not in self._looked_closely:
            self._looked_closely.add(at)
            self.answers[at] = solve(self._rules, self._positions[at], CLOSE_LOOK)
        return self.answers[at].result

    def last_winnable(self) -> Winnable | None:
        end = len(self._positions)
        if end:
            self.probe(end - 1)
        found = self._halve_from(0)
        # The verdict depends on the position after the last win, so it gets a longer search.
        for _ in range(MOST_CLOSE_LOOKS):
            doubtful = found.at + 1 if found else 0
            if doubtful == end or self.solve_thoroughly(doubtful) is not Result.WON:
                break
            found = self._halve_from(doubtful)
        return found

    def first_lost(self, first: int) -> int | None:
        proved = min(self._with(Result.LOST), default=first)
        bisect_left(range(proved), True, first, key=lambda at: self.probe(at) is Result.LOST)
        return min(self._with(Result.LOST), default=None)

    def _halve_from(self, first: int) -> Winnable | None:
        """Binary-search from index `first` for the latest position that a short search wins."""
        first = max([first, *self._with(Result.WON)])
        stop = min(self._with(Result.LOST), default=len(self._positions))
        bisect_left(range(stop), True, first, key=lambda at: self.probe(at) is not Result.WON)
        at = max(self._with(Result.WON), default=None)
        if at is None:
            return None
        # Where the player made the winning line's own moves, the win was still there.
        line = self.answers[at].moves
        while line and self._moves[at : at + 1] == line[:1]:
            at, line = at + 1, line[1:]
        self.answers[at] = Answer(Result.WON, line)
        return Winnable(at, line)

    def _with(self, result: Result) -> list[int]:
        return [at for at, answer in self.answers.items() if answer.result is result]
