"""Choosing the move that a tap on a pile or card plays, and ordering the remaining moves."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.piles import Area, Move, Pile
from engine.rules import Rules
from engine.table import Table


class Tap(NamedTuple):
    move: Move
    sideways: bool
    """Whether the move gains nothing by itself, as when cards only change columns or go to a cell.
    """


class Choices(NamedTuple):
    taps: dict[Pile, Tap]
    others: list[Move]
    """The moves that no tap plays, best first. Of several empty columns or cells, only the first is
    a target.
    """


def choices(rules: Rules, table: Table, *, compound: bool = False) -> Choices:
    """Return the move that a tap on each pile plays, and the other legal moves.

    `compound` includes moves of mixed-suit stacks.
    """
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
    """Return those of `moves` that repeated taps on a card go through.

    `moves` must be in the order of `best_first`.
    """
    return {move for move in _distinct(table, moves) if not _must_be_chosen(move)}


def _must_be_chosen(move: Move) -> bool:
    """Whether a tap must never play this move, because it takes a card back from a foundation."""
    return move.source.area is Area.FOUNDATION


def _distinct(table: Table, moves: Sequence[Move]) -> list[Move]:
    first: dict[tuple[Pile, Pile | Area, int], Move] = {}
    for move in moves:
        if move.source.area is move.target.area is Area.CELL:
            continue
        place = move.target if table.cards(move.target) else move.target.area
        first.setdefault((move.source, place, move.size), move)
    return list(first.values())
