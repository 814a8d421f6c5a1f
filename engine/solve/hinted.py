"""Whether a move that was played is Hint's own. No review blames such a move."""

from collections.abc import Callable, Sequence

from engine.piles import DEAL, Moves
from engine.table import Table

LOOK_BACK = 40
"""Far enough for the longest of Spider's plans to turn a card."""


def is_hints(
    plan: Callable[[Table], Moves], tables: Sequence[Table], moves: Moves, at: int
) -> bool:
    """Whether Hint gives `moves[at]` from `tables[at]`, afresh or as part of a plan.

    Hint keeps to its plan for as long as the player does, though a new plan might differ.
    """
    for start in range(at, max(at - LOOK_BACK, -1), -1):
        played = moves[start : at + 1]
        if DEAL in played[:-1] or tables[start].face_down() > tables[at].face_down():
            break  # A plan never goes past a new card.
        if tables[start] in tables[start + 1 : at + 1]:
            break  # Nor does it ever go round in a circle.
        if plan(tables[start])[: len(played)] == played:
            return True
    return False
