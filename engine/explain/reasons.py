"""Why a hinted move is good, in a few words, from the face-up cards alone.

A reason follows the move's name and a colon, so it has no capital and no full stop.
"""

from itertools import pairwise
from typing import NamedTuple

from engine.language import Phrase, PluralPhrase
from engine.piles import DEAL, DRAW, HOME, WASTE, Area, Move, Moves
from engine.rules import Rules
from engine.table import Table

LOOK_AHEAD = 40
"""How many moves of a plan are searched for a gain. Spider's longest plans fit within it."""


class _Gain(NamedTuple):
    """Three wordings of one gain: for when it comes with this move, the next, or a later one."""

    now: Phrase
    next: Phrase
    later: Phrase

    def fill(self, **values: object) -> "_Gain":
        return _Gain(*(each.fill(**values) for each in self))


_BUILD = _Gain(
    # Translators: Why a hinted move is good. It follows the move and a colon.
    Phrase("completes a build"),
    Phrase("the next move completes a build"),
    Phrase("starts a plan that completes a build"),
)
_NEW_CARD = _Gain(
    # Translators: Why a hinted move is good. It follows the move and a colon.
    Phrase("turns over a card in column {column}"),
    Phrase("the next move turns over a card in column {column}"),
    Phrase("starts a plan that turns over a card in column {column}"),
)
_GOES_HOME = _Gain(
    # Translators: Why a hinted move is good. It follows the move and a colon.
    Phrase("plays {card} to its foundation"),
    Phrase("the next move plays {card} to its foundation"),
    Phrase("starts a plan that plays {card} to its foundation"),
)
_EMPTY_COLUMN = _Gain(
    # Translators: Why a hinted move is good. It follows the move and a colon.
    Phrase("empties column {column}"),
    Phrase("the next move empties column {column}"),
    Phrase("starts a plan that empties column {column}"),
)
_FREE_CELL = _Gain(
    # Translators: Why a hinted move is good. It follows the move and a colon.
    Phrase("frees cell {cell}"),
    Phrase("the next move frees cell {cell}"),
    Phrase("starts a plan that frees cell {cell}"),
)
_INTO_PLAY = _Gain(
    # Translators: Why a hinted move is good. It follows the move and a colon.
    Phrase("brings {card} into play"),
    Phrase("the next move brings {card} into play"),
    Phrase("starts a plan that brings {card} into play"),
)


def reason(rules: Rules, table: Table, plan: Moves) -> Phrase:
    """Explain a plan's first move by what it gains, or else by the first gain that it leads to."""
    first = plan[0]
    if first == DEAL:
        # Translators: Why Hint says to deal. It follows the move and a colon.
        return Phrase("nothing on the table is worth more")
    if first == DRAW:
        return (
            Phrase("shows a new card") if set(plan) == {DRAW} else Phrase("reaches a useful card")
        )
    if gain := _gain(rules, table, first):
        return gain.now
    if plan[-1] == DEAL and all(not table.cards(move.target) for move in plan[:-1]):
        return Phrase("fills column {column}, so that you can deal", column=first.target.label)
    later = table
    for ahead, (move, following) in enumerate(pairwise(plan[:LOOK_AHEAD]), 1):
        if following in (DEAL, DRAW):
            break
        later = rules.foresee(later, move)
        if gain := _gain(rules, later, following):
            return gain.next if ahead == 1 else gain.later
    return _small_gain(rules, table, first)


def _gain(rules: Rules, table: Table, move: Move) -> _Gain | None:
    after = rules.foresee(table, move)
    if len(after.builds) > len(table.builds):
        return _BUILD
    if table.uncovers(move):
        return _NEW_CARD.fill(column=move.source.label)
    if move.target == HOME:
        return _GOES_HOME.fill(card=table.lifted(move)[0])
    if len(after.empty_columns()) > len(table.empty_columns()):
        return _EMPTY_COLUMN.fill(column=move.source.label)
    if after.cells.count(None) > table.cells.count(None):
        return _FREE_CELL.fill(cell=move.source.label)
    if move.source == WASTE:
        return _INTO_PLAY.fill(card=table.lifted(move)[0])
    return None


def _small_gain(rules: Rules, table: Table, move: Move) -> Phrase:
    if move.target.area is Area.COLUMN:
        run = rules.run_length(table.cards(move.target) + table.lifted(move))
        if run > move.size:
            # Translators: The run is {n} cards long.
            return PluralPhrase("makes a run of {n}", "makes a run of {n}", run)
    if left := table.cards(move.source)[: -move.size]:
        return Phrase("uncovers {card}", card=left[-1])
    return Phrase("puts the cards in better order")
