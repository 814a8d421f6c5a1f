"""Which move a tap plays, on a pile's button or on a card, and the order of the others."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.piles import Area, Move, Pile
from engine.rules import Rules
from engine.table import Table


class Tap(NamedTuple):
    move: Move
    sideways: bool
    """It gains nothing by itself: the cards only shift, or park in a cell."""


class Choices(NamedTuple):
    taps: dict[Pile, Tap]
    others: list[Move]
    """Best first. Of several empty columns or cells, only the first is listed."""


def choices(rules: Rules, table: Table, *, compound: bool = False) -> Choices:
    """Each pile's best move, and the rest. Only with `compound` may any be a stack move."""
    stacks = rules.stack_moves(table) if compound else []
    moves = rules.moves(table) + stacks
    preferences = {move: rules.preference(table, move) for move in _distinct(table, moves)}
    taps: dict[Pile, Tap] = {}
    others = []
    for move in sorted(preferences, key=preferences.__getitem__):
        if move.source in taps or _must_be_chosen(move):
            others.append(move)
        else:
            parks = move.target.area is Area.CELL
            taps[move.source] = Tap(move, preferences[move].sideways or parks)

    def merit(move: Move) -> tuple[bool, bool, int]:
        sideways = preferences[move].sideways
        uncovered = table.columns[move.source.slot].down if table.uncovers(move) else 0
        return sideways, sideways and move in stacks, -uncovered

    return Choices(taps, sorted(others, key=merit))


def best_first(rules: Rules, table: Table, *, compound: bool = False) -> list[Move]:
    """Every legal move, in the order in which taps try them."""
    moves = rules.moves(table) + (rules.stack_moves(table) if compound else [])
    return sorted(moves, key=lambda move: rules.preference(table, move))


def tried_by_taps(table: Table, moves: Sequence[Move]) -> set[Move]:
    """Those of `best_first` that tapping their first card plays, one after another."""
    return {move for move in _distinct(table, moves) if not _must_be_chosen(move)}


def _must_be_chosen(move: Move) -> bool:
    """Nobody takes a card back from its foundation by a mere tap."""
    return move.source.area is Area.FOUNDATION


def _distinct(table: Table, moves: Sequence[Move]) -> list[Move]:
    first: dict[tuple[Pile, Pile | Area, int], Move] = {}
    for move in moves:
        if move.source.area is move.target.area is Area.CELL:
            continue
        place = move.target if table.cards(move.target) else move.target.area
        first.setdefault((move.source, place, move.size), move)
    return list(first.values())
