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
    """This runs within every click, so a table with many ways to shuffle is never called stuck."""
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
    """Whether a foreseen table has a face-down card waiting to turn over."""
    return any(down and not up for down, up in table.columns)
