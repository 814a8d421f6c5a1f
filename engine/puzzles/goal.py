"""What a puzzle asks for."""

from enum import StrEnum
from typing import NamedTuple

from engine.table import Table


class Aim(StrEnum):
    """The values are a save format, and what `spiderbot puzzles` prints."""

    EMPTY = "empty"
    BUILD = "build"
    UNCOVER = "uncover"


class Goal(NamedTuple):
    aim: Aim
    slot: int = 0
    """The column to uncover, from 0."""

    def is_met(self, start: Table, table: Table) -> bool:
        match self.aim:
            case Aim.EMPTY:
                return len(table.empty_columns()) > len(start.empty_columns())
            case Aim.BUILD:
                return len(table.builds) > len(start.builds)
            case Aim.UNCOVER:
                return not table.columns[self.slot].up

    def words(self, start: Table) -> str:
        match self.aim:
            case Aim.EMPTY if start.empty_columns():
                return f"Have {len(start.empty_columns()) + 1} empty columns"
            case Aim.EMPTY:
                return "Empty a column"
            case Aim.BUILD:
                return "Complete a build"
            case Aim.UNCOVER:
                return f"Uncover column {self.slot + 1}"
