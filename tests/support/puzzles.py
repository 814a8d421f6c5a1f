"""The plainest search for a puzzle's answer, to hold the compiled one against."""

from engine.puzzles.puzzle import RULES
from engine.taps import choices


def fewest_moves(start, goal, most, moves=RULES.moves):
    """Breadth first, by the engine's own rules. None if it takes more than `most`."""
    seen, level = {start}, [start]
    for depth in range(1, most + 1):
        level = {RULES.foresee(table, move) for table in level for move in moves(table)} - seen
        if any(goal.is_met(start, table) for table in level):
            return depth
        seen |= level
    return None


def blue_taps(table):
    return [tap.move for tap in choices(RULES, table).taps.values() if not tap.sideways]
