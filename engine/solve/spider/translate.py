"""Conversions between the engine's tables and moves, and the arrays that Spider's searches use."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from engine import piles
from engine.cards import DECK, KING, Card
from engine.games.spider import COLUMNS, Spider
from engine.piles import Move, Moves
from engine.position import Position
from engine.solve.spider.layout import (
    DEAL,
    NO_CARD,
    NODE,
    STACK,
    TALLY,
    UNSEEN,
    WIDTH,
    WORST,
    Numbers,
    Record,
    Tree,
)
from engine.solve.spider.moves import MOST_MOVES, pack
from engine.solve.spider.tree import plant, trace
from engine.table import Table

ROOT_STACKS = 256
NO_MOVES: Numbers = np.empty(0, np.int16)

_CODES = {card: card.suit * 16 + card.rank for card in DECK}
_MOVES = {DEAL: piles.DEAL} | {
    pack(source.slot, target.slot, size): Move(source, target, size)
    for source in COLUMNS
    for target in COLUMNS
    for size in range(1, KING)
}
_PACKED = {move: packed for packed, move in _MOVES.items()}


class Start(NamedTuple):
    """The position that a search starts from."""

    columns: Numbers
    stock: Numbers
    relaxed: bool

    @property
    def deals(self) -> int:
        return len(self.stock) - 1


def codes_of(cards: Iterable[Card]) -> Numbers:
    return np.array([_CODES[card] for card in cards], np.int16)


def every_card(rules: Spider, position: Position) -> Start:
    buried = [[_CODES[card] for card in cards] for cards in position.buried]
    return _start(rules, position.table, buried, [_CODES[card] for card in position.stock])


def face_up_cards(rules: Spider, table: Table) -> Start:
    buried = [[UNSEEN] * down for down, _ in table.columns]
    return _start(rules, table, buried, [UNSEEN] * table.stock)


def _start(rules: Spider, table: Table, buried: Sequence[list[int]], stock: list[int]) -> Start:
    columns = []
    for hidden, (down, up) in zip(buried, table.columns, strict=True):
        columns += [down, down + len(up), *hidden, *[_CODES[card] for card in up]]
    rows = np.array(stock + [NO_CARD] * WIDTH, np.int16).reshape(-1, WIDTH)
    return Start(np.array(columns, np.int16), rows[::-1].copy(), rules.relaxed)


def new_tree(
    start: Start, prices: Record, room: int, steps: int = WORST, opening: Numbers = NO_MOVES
) -> Tree:
    """Return a search tree that holds the start and the positions along `opening`.

    It has space for about `room` more positions.
    """
    room += len(opening) + 1
    tree = Tree(
        stacks=np.empty(2 * room + ROOT_STACKS, STACK),
        nodes=np.empty(room, NODE),
        tally=np.zeros(1, TALLY)[0],
        stock=start.stock,
        relaxed=start.relaxed,
        prices=prices,
        moves=np.empty(MOST_MOVES, np.int16),
    )
    tree.tally["steps"] = steps
    plant(tree, start.columns, start.deals, opening)
    return tree


def line_to(tree: Tree, node: int) -> Numbers:
    line = np.empty(tree.nodes[node]["depth"], np.int16)
    trace(tree, node, line)
    return line


def write_line(moves: Moves) -> Numbers:
    return np.array([_PACKED[move] for move in moves], np.int16)


def read_line(line: Numbers) -> Moves:
    return tuple([_MOVES[move] for move in line.tolist()])
