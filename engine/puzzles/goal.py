"""The goal of a puzzle: to empty a column, complete a build or uncover a card."""

from enum import StrEnum
from typing import NamedTuple

from engine.language import Phrase, PluralPhrase
from engine.table import Table


class Aim(StrEnum):
    """The kind of a goal. The values are saved, and printed by `spiderbot puzzles`."""

    EMPTY = "empty"
    BUILD = "build"
    UNCOVER = "uncover"


class Goal(NamedTuple):
    aim: Aim
    slot: int = 0
    """For `Aim.UNCOVER`, the index of the column to uncover, from 0."""

    def is_met(self, start: Table, table: Table) -> bool:
        match self.aim:
            case Aim.EMPTY:
                return len(table.empty_columns()) > len(start.empty_columns())
            case Aim.BUILD:
                return len(table.builds) > len(start.builds)
            case Aim.UNCOVER:
                return not table.columns[self.slot].up

    def words(self, start: Table) -> Phrase:
        match self.aim:
            case Aim.EMPTY if start.empty_columns():
                wanted = len(start.empty_columns()) + 1
                return PluralPhrase("Have {n} empty column", "Have {n} empty columns", wanted)
            case Aim.EMPTY:
                return Phrase("Empty a column")
            case Aim.BUILD:
                return Phrase("Complete a build")
            case Aim.UNCOVER:
                return Phrase("Uncover column {column}", column=self.slot + 1)
