"""Moves that are made for the player: auto-move, and drawing to the next playable card."""

from typing import NamedTuple

from engine.piles import DRAW, WASTE, Area, Moves
from engine.position import Position
from engine.rules import Rules, play_all


def with_auto_moves(rules: Rules, position: Position, moves: Moves) -> Moves:
    """Return `moves`, followed by every move to a foundation that is then safe to make.

    A card that the player has just taken down from a foundation is not sent back.
    """
    before = position.table
    position = play_all(rules, position, moves)
    taken_down = [before.lifted(m) for m in moves[:1] if m.source.area is Area.FOUNDATION]
    while safe := [
        move
        for move in rules.safe_moves(position.table)
        if position.table.lifted(move) not in taken_down
    ]:
        moves += (safe[0],)
        position = rules.play(position, safe[0])
    return moves


class Draws(NamedTuple):
    moves: Moves
    playable: bool


def next_playable(rules: Rules, position: Position) -> Draws:
    """Return the draws that bring up the next waste card that has a move.

    If a whole pass through the stock has no such card, `playable` is False, and the draws stop at
    the last one that shows the player a new card.
    """
    draws = informative = 0
    wastes: set[int] = set()
    while True:
        unseen = position.table.stock > len(position.table.seen_stock)
        position = rules.play(position, DRAW)
        draws += 1
        if unseen:
            informative = draws
        table = position.table
        if any(move.source == WASTE for move in rules.moves(table)):
            return Draws((DRAW,) * draws, playable=True)
        if len(table.waste) in wastes:
            return Draws((DRAW,) * informative, playable=False)
        wastes.add(len(table.waste))
