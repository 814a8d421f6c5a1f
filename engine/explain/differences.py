"""The visible differences between a mistake in Spider and the better line."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import accumulate, pairwise
from typing import NamedTuple

from engine.cards import Cards
from engine.piles import DEAL, Move, Moves
from engine.rules import Rules
from engine.table import Table


class Gain(Enum):
    """Something that a line of moves achieves."""

    WIN = auto()
    BUILD = auto()
    EMPTY_COLUMN = auto()
    NEW_CARD = auto()
    LONGER_RUN = auto()
    """The line puts a card on the next higher card of its own suit."""
    ORDER = auto()
    """The line takes a card off one that is not the next higher, and puts it on one that is."""
    OTHER_LAYOUT = auto()
    """The line has none of the other gains, and only arranges the cards differently."""


class Advantage(NamedTuple):
    """A gain, and the column in which it is made."""

    gain: Gain
    slot: int | None = None
    """The column's index from 0, or None for a gain that is described without a column."""


class Harm(Enum):
    """Something that is wrong with the move played, and is not true of the better line."""

    EARLY_DEAL = auto()
    """The player dealt, where the better line turns over a card instead."""
    UNTIDY_DEAL = auto()
    """The player dealt at once, where the better line makes other moves before it deals."""
    EARLY_MOVE = auto()
    """The better line makes the same move, but makes others first."""
    FILLED_COLUMN = auto()
    """The move filled an empty column, and the better line moves nothing into one."""
    WRONG_FILLER = auto()
    """The move filled an empty column, and the better line first moves other cards into one."""
    WRONG_PLACE = auto()
    """The better line begins by moving the same cards to another column, and leaves them there."""
    COVERED_CARD = auto()
    """The move covered a card that the better line moves."""
    WRONG_COVER = auto()
    """The move covered a card on which the better line puts other cards."""
    MIXED_SUITS = auto()
    """The move put cards on another suit, which the better line never does."""


class Fault(NamedTuple):
    """A harm, and the cards that the better line moves instead, if the harm names any."""

    harm: Harm
    instead: Cards = ()


def tables_along(rules: Rules, table: Table, line: Moves) -> list[Table]:
    """Return the table before a line, and the table after each of its moves.

    A deal is skipped and adds no table, and no card is turned over.
    """
    return list(accumulate((move for move in line if move != DEAL), rules.foresee, initial=table))


def advantage(rules: Rules, table: Table, played: Moves, better: Moves) -> Advantage:
    """The first gain of the better line that the moves played did not make too."""
    shared = set(_gains(rules, table, played))
    others = (each for each in _gains(rules, table, better) if each not in shared)
    return next(others, Advantage(Gain.OTHER_LAYOUT))


def fault(rules: Rules, table: Table, played: Move, better: Moves) -> Fault | None:
    """What is visibly wrong with a move, compared with the better line. Often None."""
    if played == DEAL:
        return Fault(Harm.UNTIDY_DEAL if better[-1] == DEAL else Harm.EARLY_DEAL)
    tables = tables_along(rules, table, better)
    steps = [
        _Step(move, before.lifted(move), before.cards(move.target)[-1:])
        for move, before in zip(better, tables, strict=False)
        if move != DEAL
    ]
    own = _Step(played, table.lifted(played), table.cards(played.target)[-1:])
    if not steps:
        return None
    repeats = [at for at, step in enumerate(steps) if step.is_like(own)]
    if repeats:
        return Fault(Harm.EARLY_MOVE) if repeats[0] else None
    if not own.under:
        return _fault_of_filling(table, own, steps)
    first = steps[0].move
    if (first.source, first.size) == (played.source, played.size):
        placed = tables[1].cards(first.target)
        if tables[-1].cards(first.target)[: len(placed)] == placed:
            return Fault(Harm.WRONG_PLACE)
    return _fault_of_covering(own, steps)


class _Step(NamedTuple):
    """A move, with the cards that it lifts and the card, if any, that it puts them on."""

    move: Move
    cards: Cards
    under: Cards

    def is_like(self, other: "_Step") -> bool:
        """Whether both take the same cards from one column to equal cards or to empty columns."""
        return self.move.source == other.move.source and self[1:] == other[1:]

    @property
    def mixes_suits(self) -> bool:
        return bool(self.under) and self.under[0].suit != self.cards[0].suit


def _fault_of_filling(table: Table, played: _Step, better: list[_Step]) -> Fault | None:
    """What is wrong with a move into an empty column."""
    filler = next((step.cards for step in better if not step.under), None)
    if filler is None:
        empties_source = table.columns[played.move.source.slot].height == played.move.size
        return None if empties_source else Fault(Harm.FILLED_COLUMN)
    return None if filler == played.cards else Fault(Harm.WRONG_FILLER, filler)


def _fault_of_covering(played: _Step, better: list[_Step]) -> Fault | None:
    """What is wrong with a move onto a card."""
    covered = played.move.target
    use = next((step for step in better if covered in (step.move.source, step.move.target)), None)
    if use and use.move.source == covered:
        return Fault(Harm.COVERED_CARD)
    if use and use.cards != played.cards:
        return Fault(Harm.WRONG_COVER, use.cards)
    if played.mixes_suits and not any(step.mixes_suits for step in better):
        return Fault(Harm.MIXED_SUITS)
    return None


def _gains(rules: Rules, table: Table, line: Moves) -> Iterator[Advantage]:
    """Everything that a line gains, in the order of its moves, but with mere tidying last."""
    tables = tables_along(rules, table, line)
    steps = list(zip(line, pairwise(tables), strict=False))
    if rules.is_won(tables[-1]):
        yield Advantage(Gain.WIN)
    for _, (before, after) in steps:
        if len(after.builds) > len(before.builds):
            yield Advantage(Gain.BUILD)
        for slot, (old, new) in enumerate(zip(before.columns, after.columns, strict=True)):
            if new.up or not old.up:
                continue
            if new.down:
                yield Advantage(Gain.NEW_CARD, slot)
            elif len(after.empty_columns()) > len(table.empty_columns()):
                yield Advantage(Gain.EMPTY_COLUMN, slot)
    for gain, count in ((Gain.LONGER_RUN, _in_suit), (Gain.ORDER, _in_order)):
        for move, (before, after) in steps:
            if count(after) > count(before) and min(count(after), count(tables[-1])) > count(table):
                yield Advantage(gain, move.target.slot)


def _in_order(table: Table) -> int:
    """How many cards lie on a card of the next higher rank."""
    pairs = (pair for _, up in table.columns for pair in pairwise(up))
    return sum(under.rank == over.rank + 1 for under, over in pairs)


def _in_suit(table: Table) -> int:
    """How many cards lie on the next higher card of their own suit."""
    pairs = (pair for _, up in table.columns for pair in pairwise(up))
    return sum(under == over._replace(rank=over.rank + 1) for under, over in pairs)
