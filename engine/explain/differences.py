"""What a move of Spider spoilt and what a better line gains, as anyone can check on the table."""

from enum import Enum, auto
from itertools import accumulate, pairwise
from typing import NamedTuple

from engine.piles import DEAL, Move, Moves
from engine.rules import Rules
from engine.table import Table


class Gain(Enum):
    WIN = auto()
    BUILD = auto()
    EMPTY_COLUMN = auto()
    NEW_CARD = auto()
    LONGER_RUN = auto()
    """A card comes to lie on the next higher of its own suit."""
    ORDER = auto()
    """A card comes off one that it does not follow, and onto one that it does."""
    OTHER_ENDS = auto()
    """The cards are only laid out differently."""


class FirstGain(NamedTuple):
    gain: Gain
    moves: int
    """How many of the line's moves it takes."""
    slot: int
    """The column in which it shows."""


class Harm(Enum):
    EARLY_DEAL = auto()
    """A card could still be turned over."""
    UNTIDY_DEAL = auto()
    FILLED_COLUMN = auto()
    WRONG_PLACE = auto()
    """The better line begins by moving the same cards elsewhere."""
    COVERED_CARD = auto()
    """The better line moves the card that was covered, or moves another onto it."""
    MIXED_SUITS = auto()


def tables_along(rules: Rules, table: Table, line: Moves) -> list[Table]:
    """The table before a line and after each move. No card is turned over, and none is dealt."""
    return list(accumulate((move for move in line if move != DEAL), rules.foresee, initial=table))


def first_gain(rules: Rules, table: Table, line: Moves) -> FirstGain:
    """The first thing that a line gains. Tidying counts only if the line does nothing more."""
    tables = tables_along(rules, table, line)
    steps = list(enumerate(zip(line, tables[1:], strict=False), 1))
    if rules.is_won(tables[-1]):
        return FirstGain(Gain.WIN, len(line), line[-1].target.slot)
    for made, (move, after) in steps:
        down, up = after.columns[move.source.slot]
        if len(after.builds) > len(table.builds):
            return FirstGain(Gain.BUILD, made, move.target.slot)
        if len(after.empty_columns()) > len(table.empty_columns()):
            return FirstGain(Gain.EMPTY_COLUMN, made, move.source.slot)
        if down and not up:
            return FirstGain(Gain.NEW_CARD, made, move.source.slot)
    for gain, measure in ((Gain.LONGER_RUN, _in_suit), (Gain.ORDER, _in_order)):
        for made, (move, after) in steps:
            if min(measure(after), measure(tables[-1])) > measure(table):
                return FirstGain(gain, made, move.target.slot)
    return FirstGain(Gain.OTHER_ENDS, len(steps), 0)


def harm(table: Table, played: Move, better: Moves) -> Harm | None:
    """What is plainly wrong with a move, beside the better line. Often nothing is plain."""
    if played == DEAL:
        return Harm.UNTIDY_DEAL if better[-1] == DEAL else Harm.EARLY_DEAL
    under = table.cards(played.target)
    if not under:
        return Harm.FILLED_COLUMN
    if (better[0].source, better[0].size) == (played.source, played.size):
        return Harm.WRONG_PLACE
    needed_by = next((move for move in better if played.target in (move.source, move.target)), None)
    if needed_by and needed_by != played:
        return Harm.COVERED_CARD
    if played not in better and under[-1].suit != table.lifted(played)[0].suit:
        return Harm.MIXED_SUITS
    return None


def _in_order(table: Table) -> int:
    pairs = (pair for _, up in table.columns for pair in pairwise(up))
    return sum(under.rank == over.rank + 1 for under, over in pairs)


def _in_suit(table: Table) -> int:
    pairs = (pair for _, up in table.columns for pair in pairwise(up))
    return sum(under == over._replace(rank=over.rank + 1) for under, over in pairs)
