"""Why one line of Spider is better than another, in words, from the tables that they leave."""

from collections.abc import Iterator
from functools import reduce
from itertools import islice, pairwise

from engine.cards import ACE
from engine.piles import DEAL, Moves
from engine.rules import Rules
from engine.table import Table

MOST_GAINS = 2
JOINS_IN_A_BUILD = 12


def left_by(rules: Rules, table: Table, line: Moves) -> Table:
    """The table after a line, just before its new card shows or its deal is made."""
    return reduce(rules.foresee, (move for move in line if move != DEAL), table)


def why_better(rules: Rules, table: Table, played: Moves, better: Moves) -> str:
    """A sentence that names only what can be checked by looking at the two tables."""
    worse, good = left_by(rules, table, played), left_by(rules, table, better)
    if rules.is_won(good):
        return "Every card was showing, and the better line wins."
    too_soon = played[-1] == DEAL != better[-1]
    gains = list(islice(_gains(rules, worse, good), MOST_GAINS - too_soon))
    if not gains:
        return "No one thing stands out, but Hint wins more often after the better line."
    if better[-1] == DEAL:
        return f"The better line {' and '.join(gains)} before it deals."
    return f"{'You dealt too soon. ' * too_soon}The better line {' and '.join(gains)}."


def _gains(rules: Rules, worse: Table, good: Table) -> Iterator[str]:
    """What the good table has over the other, the weightiest first."""
    mine, theirs = _turning(good), _turning(worse)
    if len(good.builds) > len(worse.builds):
        yield "completes a build"
    if mine is not None and theirs is None:
        yield f"turns over a card in column {mine + 1}"
    if len(good.empty_columns()) > len(worse.empty_columns()):
        yield f"leaves {'another' if worse.empty_columns() else 'an'} empty column"
    elif _within_reach(rules, good) > _within_reach(rules, worse):
        yield "leaves a column that one move can empty"
    if (fewer := _out_of_order(worse) - _out_of_order(good)) > 0:
        yield f"leaves {fewer} fewer card{'s' * (fewer > 1)} out of order"
    if (more := _joins(good) - _joins(worse)) > 0:
        yield f"makes {more} more same-suit join{'s' * (more > 1)}"
    if None not in (mine, theirs) and _down(good, mine) < _down(worse, theirs):
        yield "works on a column with fewer face-down cards"
    if _movable(rules, good) > _movable(rules, worse):
        yield "keeps more moves open"
    if len(_landing_ranks(good)) > len(_landing_ranks(worse)):
        yield "gives a new card more places to go"


def _turning(table: Table) -> int | None:
    """The column whose card is about to turn over."""
    return next((slot for slot, (down, up) in enumerate(table.columns) if down and not up), None)


def _down(table: Table, slot: int | None) -> int:
    return 0 if slot is None else table.columns[slot].down


def _movable(rules: Rules, table: Table) -> int:
    """The columns whose whole end run has a card to go onto."""
    ends = _landing_ranks(table)
    return sum(up[-rules.run_length(up)].rank + 1 in ends for _, up in table.columns if up)


def _within_reach(rules: Rules, table: Table) -> int:
    """The columns that are empty, or that one move onto a card would empty."""
    ends = _landing_ranks(table)
    return sum(
        not up or (rules.run_length(up) == len(up) and up[0].rank + 1 in ends)
        for down, up in table.columns
        if not down
    )


def _landing_ranks(table: Table) -> set[int]:
    return {up[-1].rank for _, up in table.columns if up} - {ACE}


def _out_of_order(table: Table) -> int:
    pairs = (pair for _, up in table.columns for pair in pairwise(up))
    return sum(under.rank != over.rank + 1 for under, over in pairs)


def _joins(table: Table) -> int:
    pairs = (pair for _, up in table.columns for pair in pairwise(up))
    showing = sum(under == over._replace(rank=over.rank + 1) for under, over in pairs)
    return showing + JOINS_IN_A_BUILD * len(table.builds)
