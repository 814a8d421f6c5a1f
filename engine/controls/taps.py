"""Which move a pile's button plays, and the order in which the others are offered."""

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
        # A foundation has no button: taking a card back down is always a deliberate choice.
        if move.source in taps or move.source.area is Area.FOUNDATION:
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


def _distinct(table: Table, moves: list[Move]) -> list[Move]:
    first: dict[tuple[Pile, Pile | Area, int], Move] = {}
    for move in moves:
        if move.source.area is move.target.area is Area.CELL:
            continue
        place = move.target if table.cards(move.target) else move.target.area
        first.setdefault((move.source, place, move.size), move)
    return list(first.values())
