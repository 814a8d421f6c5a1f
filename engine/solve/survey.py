"""Finding where along a game the win slipped away.

A win from one position is a win from every position before it, and a loss is a loss from
every position after it. So a few searches, halving the game each time, settle all of it.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.piles import Moves
from engine.position import Position
from engine.rules import Rules, play_all
from engine.solve.answer import Answer, Budget, Result, Survey
from engine.solve.solver import solve

PROBE = Budget(150)
CLOSE_LOOK = Budget(600)
MOST_CLOSE_LOOKS = 3
PAR_BUDGET = Budget(1000)
PAR_STRIDE = 15


class Winnable(NamedTuple):
    at: int
    line: Moves


def positions_along(rules: Rules, start: Position, turns: Iterable[Moves]) -> list[Position]:
    positions = [start]
    for moves in turns:
        positions.append(play_all(rules, positions[-1], moves))
    return positions


def last_winnable(rules: Rules, positions: Sequence[Position]) -> Winnable | None:
    return _Probes(rules, positions).last_winnable(0)


def survey(rules: Rules, start: Position, moves: Moves) -> Survey:
    """Judge each position of a game that was not won."""
    positions = positions_along(rules, start, ((move,) for move in moves))
    probes = _Probes(rules, positions)
    found = probes.last_winnable(0)
    # The verdict hangs on the position after the last win, so that one gets a longer search.
    for _ in range(MOST_CLOSE_LOOKS):
        found = found and _while_followed(found, moves)
        doubtful = found.at + 1 if found else 0
        if doubtful == len(positions) or probes.ask(doubtful, CLOSE_LOOK) is not Result.WON:
            break
        found = probes.last_winnable(doubtful)
    if found is None:
        return Survey(None, (), probes.first_lost(0))
    found = _while_followed(found, moves)
    return Survey(found.at, found.line, probes.first_lost(found.at + 1))


def par(rules: Rules, start: Position) -> Moves:
    """Our shortest solution: the first one found, with each shorter ending found for it."""
    best = solve(rules, start, PAR_BUDGET).moves
    for cut in range(PAR_STRIDE, len(best), PAR_STRIDE):
        ending = solve(rules, play_all(rules, start, best[:cut]), PROBE)
        if ending.result is Result.WON and cut + len(ending.moves) < len(best):
            best = best[:cut] + ending.moves
    return best


def _while_followed(found: Winnable, moves: Moves) -> Winnable:
    """Where the player made the winning line's own moves, the win was still there."""
    at, line = found
    while line and moves[at : at + 1] == line[:1]:
        at, line = at + 1, line[1:]
    return Winnable(at, line)


class _Probes:
    """The searches made so far along one game."""

    def __init__(self, rules: Rules, positions: Sequence[Position]) -> None:
        self._rules = rules
        self._positions = positions
        self._answers: dict[int, Answer] = {}

    def ask(self, at: int, budget: Budget = PROBE) -> Result:
        known = self._answers.get(at)
        if known is None or (known.result is Result.UNKNOWN and budget is not PROBE):
            known = self._answers[at] = solve(self._rules, self._positions[at], budget)
        return known.result

    def last_winnable(self, first: int) -> Winnable | None:
        end = len(self._positions)
        if end and self.ask(end - 1) is not Result.WON:
            bisect_left(range(end - 1), True, first, key=lambda at: self.ask(at) is not Result.WON)
        at = max(self._with(Result.WON), default=None)
        return None if at is None else Winnable(at, self._answers[at].moves)

    def first_lost(self, first: int) -> int | None:
        proved = min(self._with(Result.LOST), default=first)
        bisect_left(range(proved), True, first, key=lambda at: self.ask(at) is Result.LOST)
        return min(self._with(Result.LOST), default=None)

    def _with(self, result: Result) -> list[int]:
        return [at for at, answer in self._answers.items() if answer.result is result]
