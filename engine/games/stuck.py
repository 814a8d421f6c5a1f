"""Proving, from the face-up cards alone, that no series of moves makes progress."""

from collections.abc import Callable, Iterable

from engine.language import Phrase
from engine.table import Table

STUCK = Phrase("Stuck: no series of moves can make progress from here.")


def is_stuck(
    start: Table,
    successors: Callable[[Table], Iterable[Table]],
    is_progress: Callable[[Table], bool],
    most_tables: int,
) -> bool:
    """Whether it is proved that no table reachable from `start` counts as progress.

    This runs after every move, so it gives up and returns False once it has seen `most_tables`.
    """
    seen, queue = {start}, [start]
    for table in queue:
        for after in successors(table):
            if after in seen:
                continue
            if len(seen) >= most_tables or is_progress(after):
                return False
            seen.add(after)
            queue.append(after)
    return True


def shows_a_new_card(table: Table) -> bool:
    """Whether a column ends in a face-down card that is about to be turned over.

    Such tables come from `Rules.foresee`, which turns nothing over.
    """
    return any(down and not up for down, up in table.columns)
