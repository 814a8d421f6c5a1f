"""Tidy: joining Spider's cards to their own suit wherever that gives up nothing.

A join gives up nothing when legal moves could take it back. So a card moves only off a card one
rank higher, or out of a column that it leaves empty, and no card is ever turned over.
"""

from collections.abc import Iterator
from typing import NamedTuple

from engine.cards import Card
from engine.controls.stacks import can_carry, carry, stack_length
from engine.piles import Move, Moves, Pile, column
from engine.rules import Rules
from engine.table import Table


class _Seam(NamedTuple):
    """A card at one side of a change of suit in a stack, or at the stack's end.

    `covered_by` is how many cards lie on it.
    """

    pile: Pile
    card: Card
    covered_by: int


def can_tidy(rules: Rules, table: Table) -> bool:
    return any(_joins(rules, table))


def tidy(rules: Rules, table: Table) -> Moves:
    """Return the moves that make every harmless join.

    Each join puts one more card on its own suit and takes none off, so the loop ends.
    """
    moves: list[Move] = []
    while join := next(_joins(rules, table), None):
        for move in join:
            moves += carry(table, move)
            table = rules.foresee(table, move)
    return tuple(moves)


def _joins(rules: Rules, table: Table) -> Iterator[Moves]:
    """Yield each harmless join, as one to three stack moves, the simplest first."""
    loose, wanting = _seams(table)
    pairs = [
        (Move(head.pile, under.pile, head.covered_by + 1), under.covered_by)
        for head in loose
        for under in wanting.get(Card(head.card.rank + 1, head.card.suit), ())
    ]
    for move, in_the_way in sorted(pairs, key=lambda pair: (pair[1], pair[0].size)):
        join = _with_room_made(table, move, in_the_way)
        if join and _is_harmless(rules, table, join):
            yield join


def _seams(table: Table) -> tuple[list[_Seam], dict[Card, list[_Seam]]]:
    """Return the cards that Tidy may move, and those with no card of their own suit on them."""
    loose: list[_Seam] = []
    wanting: dict[Card, list[_Seam]] = {}
    for slot, (down, up) in enumerate(table.columns):
        length = stack_length(up)
        for covered_by in range(length):
            card = up[-covered_by - 1]
            if not covered_by or up[-covered_by].suit != card.suit:
                wanting.setdefault(card, []).append(_Seam(column(slot), card, covered_by))
                if covered_by:
                    loose.append(_Seam(column(slot), up[-covered_by], covered_by - 1))
        if up and length == down + len(up):
            loose.append(_Seam(column(slot), up[0], length - 1))
    return loose, wanting


def _with_room_made(table: Table, move: Move, in_the_way: int) -> Moves:
    """Return `move`, with the moves that clear `in_the_way` cards off its destination.

    Returns no moves if those cards have nowhere to go.
    """
    if not in_the_way:
        return (move,)
    rank = table.lifted(move)[0].rank + 1
    for slot, (_, up) in enumerate(table.columns):
        if up and up[-1].rank == rank:
            return Move(move.target, column(slot), in_the_way), move
    for slot in table.empty_columns():
        aside = Move(move.target, column(slot), in_the_way)
        if move.size == table.columns[move.source.slot].height:
            return aside, move
        return aside, move, Move(aside.target, move.source, in_the_way)
    return ()


def _is_harmless(rules: Rules, table: Table, join: Moves) -> bool:
    """Whether there is room for the join, and any build that it completes does no harm.

    A build does harm if it comes before the join's last move, turns a card over, or leaves too few
    cards on the table to deal the stock onto.
    """
    for move in join:
        if not can_carry(table, move):
            return False
        after = rules.foresee(table, move)
        if after.builds != table.builds:
            down, up = after.columns[move.target.slot]
            strands = rules.preference(table, move).sideways
            if move != join[-1] or (down and not up) or strands:
                return False
        table = after
    return True
