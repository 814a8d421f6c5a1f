"""Checks whether Hint would have made a move that was played. No review blames such a move."""

from collections.abc import Callable, Sequence

from engine.piles import DEAL, Moves
from engine.table import Table

LOOK_BACK = 40
"""How many moves back to look for the start of a plan. This covers Spider's longest plans."""


def hint_would_play(
    plan: Callable[[Table], Moves], tables: Sequence[Table], moves: Moves, at: int
) -> bool:
    """Whether Hint would suggest `moves[at]`, in a new plan or in one begun at an earlier table.

    `tables[n]` is the table before `moves[n]`. Hint keeps to a plan for as long as the player
    follows it, even where a new plan would differ.
    """
    for start in range(at, max(at - LOOK_BACK, -1), -1):
        played = moves[start : at + 1]
        if DEAL in played[:-1] or tables[start].face_down() > tables[at].face_down():
            break  # A plan never goes past a new card.
        if tables[start] in tables[start + 1 : at + 1]:
            break  # A plan never returns to an earlier table.
        if plan(tables[start])[: len(played)] == played:
            return True
    return False
