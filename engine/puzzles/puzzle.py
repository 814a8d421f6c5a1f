"""A Spider puzzle and its rules.

Unlike in a game, face-down cards never turn over, and the number of moves is limited.
"""

from collections.abc import Iterable
from typing import NamedTuple

from engine.cards import Cards
from engine.games.catalog import SPIDER
from engine.language import Phrase
from engine.piles import DEAL, Area, IllegalMove, Move, Moves
from engine.position import Position
from engine.puzzles.goal import Goal
from engine.table import Table

RULES = SPIDER.variants[0].rules()
"""The Spider rules for every puzzle. The number of suits does not change how cards move."""


class Puzzle(NamedTuple):
    """A table, a goal, and a shortest answer.

    A puzzle holds no secrets: its face-down cards are only counted, and have no rank or suit.
    """

    table: Table
    goal: Goal
    answer: Moves
    """One of the shortest solutions. Any other of the same length solves the puzzle too."""
    grade: int = 0
    """The difficulty, from 1 to 5, or 0 for a lesson."""
    stock: Cards = ()
    """The cards left to deal. It is empty except in the lesson that teaches dealing."""

    def after(self, moves: Iterable[Move]) -> Table:
        """Return the table after playing `moves` from the start. Raises `IllegalMove`."""
        table = self.table
        for move in moves:
            table = self._deal(table) if move == DEAL else play(table, move)
        return table

    def is_solved_by(self, moves: Moves) -> bool:
        return len(moves) <= len(self.answer) and self.goal.is_met(self.table, self.after(moves))

    def _deal(self, table: Table) -> Table:
        if any(down and not up for down, up in table.columns):
            raise IllegalMove(STAYS_DOWN)
        no_cards = ((),) * len(table.columns)
        return RULES.play(Position(table, no_cards, self.stock), DEAL).table


STAYS_DOWN = Phrase("In a puzzle a face-down card stays down, and nothing goes onto it.")


def play(table: Table, move: Move) -> Table:
    """The table after a move of face-up cards. Raises `IllegalMove`."""
    RULES.check(table, move)
    if move.target.area is Area.COLUMN:
        down, up = table.columns[move.target.slot]
        if down and not up:
            raise IllegalMove(STAYS_DOWN)
    return RULES.foresee(table, move)
