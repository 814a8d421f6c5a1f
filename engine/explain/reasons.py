"""Why a hinted move is good, in a few words, from the face-up cards alone."""

from itertools import pairwise

from engine.piles import DEAL, DRAW, HOME, WASTE, Area, Move, Moves
from engine.rules import Rules
from engine.table import Table

LOOK_AHEAD = 40
"""Far enough for the longest of Spider's plans to turn a card."""


def reason(rules: Rules, table: Table, plan: Moves) -> str:
    """The reason for a plan's first move: what it gains, or else what it leads to."""
    first = plan[0]
    if first == DEAL:
        return "nothing on the table is worth more"
    if first == DRAW:
        return "shows a new card" if set(plan) == {DRAW} else "reaches a useful card"
    if gain := _gain(rules, table, first):
        return gain
    if plan[-1] == DEAL and all(not table.cards(move.target) for move in plan[:-1]):
        return f"fills {first.target}, so that you can deal"
    later = table
    for ahead, (move, following) in enumerate(pairwise(plan[:LOOK_AHEAD]), 1):
        if following in (DEAL, DRAW):
            break
        later = rules.foresee(later, move)
        if gain := _gain(rules, later, following):
            return f"the next move {gain}" if ahead == 1 else f"starts a plan that {gain}"
    return _small_gain(rules, table, first)


def _gain(rules: Rules, table: Table, move: Move) -> str | None:
    after = rules.foresee(table, move)
    if len(after.builds) > len(table.builds):
        return "completes a build"
    if table.uncovers(move):
        return f"turns over a card in {move.source}"
    if move.target == HOME:
        return f"plays {table.lifted(move)[0]} to its foundation"
    if len(after.empty_columns()) > len(table.empty_columns()):
        return f"empties {move.source}"
    if after.cells.count(None) > table.cells.count(None):
        return f"frees {move.source}"
    if move.source == WASTE:
        return f"brings {table.lifted(move)[0]} into play"
    return None


def _small_gain(rules: Rules, table: Table, move: Move) -> str:
    if move.target.area is Area.COLUMN:
        run = rules.run_length(table.cards(move.target) + table.lifted(move))
        if run > move.size:
            return f"makes a run of {run}"
    left = table.cards(move.source)[: -move.size]
    return f"uncovers {left[-1]}" if left else "puts the cards in better order"
