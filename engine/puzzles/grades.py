"""How hard a puzzle is, and the five grades.

A *blue tap* is the move that a column's button makes when that move gains something, which the bot
shows by colouring the button blue. Any other move is *unobvious*.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from engine.controls.taps import Choices, choices
from engine.piles import Move, Moves
from engine.puzzles.puzzle import RULES
from engine.table import Table

UNOBVIOUS_POINTS = 2
ODDS_PER_POINT = 16
"""The factor by which the odds against solving at random must grow to add a point of hardness."""


class Grade(NamedTuple):
    """The limits that a puzzle of one grade must keep within."""

    lengths: range
    hardness: range
    unobvious: range
    """The allowed numbers of moves in the answer that are not blue taps."""
    lines: int
    """The most shortest answers that a puzzle may have. Each order of the same moves counts."""


GRADES = {
    1: Grade(range(3, 5), range(5, 8), range(0, 1), 4),
    2: Grade(range(3, 6), range(7, 10), range(1, 11), 8),
    3: Grade(range(5, 7), range(10, 12), range(1, 11), 20),
    4: Grade(range(6, 9), range(12, 15), range(1, 11), 60),
    5: Grade(range(7, 11), range(15, 99), range(1, 11), 150),
}


class Difficulty(NamedTuple):
    plainest: Moves
    """The shortest answer that has the most blue taps."""
    unobvious: int
    """How many moves of `plainest` are not blue taps."""
    luck: float
    """The chance that moves picked at random solve the puzzle."""

    @property
    def hardness(self) -> int:
        """A point for each move, plus points for unobvious moves and for the odds against luck."""
        against_luck = round(-math.log(self.luck, ODDS_PER_POINT))
        return len(self.plainest) + UNOBVIOUS_POINTS * self.unobvious + against_luck


_SOLVED = Difficulty((), 0, 1.0)


def measure(table: Table, lines: Sequence[Moves]) -> Difficulty:
    """Work out a puzzle's difficulty from its table and all its shortest answers, `lines`."""
    known: dict[Table, Difficulty] = {}

    def from_here(table: Table, lines: Sequence[Moves]) -> Difficulty:
        if table in known:
            return known[table]
        offered = choices(RULES, table)
        blue, legal = _blue(offered), len(offered.taps) + len(offered.others)
        ways, luck = [], 0.0
        for move, rest in _by_first_move(lines).items():
            onward = from_here(RULES.foresee(table, move), rest) if rest[0] else _SOLVED
            ways.append((onward.unobvious + (move not in blue), (move, *onward.plainest)))
            luck += onward.luck / legal
        unobvious, plainest = min(ways)
        known[table] = Difficulty(plainest, unobvious, luck)
        return known[table]

    return from_here(table, lines)


def blue_line(table: Table, lines: Sequence[Moves]) -> Moves | None:
    """Return one of `lines` that is made only of blue taps, or None if there is none.

    This is far quicker than `measure`.
    """
    if not lines[0]:
        return ()
    blue = _blue(choices(RULES, table))
    for move, rests in _by_first_move(lines).items():
        if move in blue and (rest := blue_line(RULES.foresee(table, move), rests)) is not None:
            return (move, *rest)
    return None


def _blue(offered: Choices) -> set[Move]:
    return {tap.move for tap in offered.taps.values() if not tap.sideways}


def _by_first_move(lines: Sequence[Moves]) -> dict[Move, list[Moves]]:
    rests = defaultdict(list)
    for line in lines:
        rests[line[0]].append(line[1:])
    return rests
