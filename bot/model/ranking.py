"""The one order in which wins of the same cards are ranked."""

from collections.abc import Sequence
from typing import NamedTuple


class RankKey(NamedTuple):
    """Lower is better, field by field. Queries take their order from these fields too."""

    assisted: bool
    seconds: int
    moves: int


def places(figures: Sequence[object], first: int = 1, skipped: int = 0) -> list[int]:
    """The places of rows that are in order. Rows with equal figures share a place.

    A page may begin within a tie, so it gives its `first` place and the rows `skipped` before it.
    """
    ranked: list[int] = []
    for row, figure in enumerate(figures):
        if not row:
            ranked.append(first)
        else:
            ranked.append(ranked[-1] if figure == figures[row - 1] else skipped + row + 1)
    return ranked
