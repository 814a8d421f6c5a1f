"""A FreeCell table in 72 bytes, and moves on it.

    0                          52            56          64        68
    | what each card lies on   | foundations | column ends | cells | unused |

The first 56 bytes fix everything but the order of the columns and cells, so they are the key by
which duplicate positions are found.
Piles 0 to 7 are the columns, 8 to 11 the cells, and 12 is the foundations.
"""

from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine import piles
from engine.games.freecell import CELLS, COLUMNS
from engine.solve.compiled import kernel, subroutine
from engine.solve.one_deck.card_bits import NO_CARD, NUMBERS, SUITS, rank_of, suit_of
from engine.solve.one_deck.frontier import MachineWords
from engine.table import Table

Board: TypeAlias = NDArray[np.int8]

FOUNDATIONS, ENDS, BYTES = 52, 56, 72
KEY_WORDS = ENDS // 8
HOME = COLUMNS + CELLS
IN_CELL, AT_HOME = NO_CARD + 1, NO_CARD + 2

_PILES = (*map(piles.column, range(COLUMNS)), *map(piles.cell, range(CELLS)), piles.HOME)


def pack(table: Table) -> Board:
    board = bytearray([AT_HOME] * FOUNDATIONS + [NO_CARD] * (BYTES - FOUNDATIONS))
    board[FOUNDATIONS:ENDS] = [table.foundations[suit] for suit in SUITS]
    for pile, (_, cards) in enumerate(table.columns):
        end = NO_CARD
        for card in map(NUMBERS.__getitem__, cards):
            if board[card] != AT_HOME:
                raise ValueError("A FreeCell table holds each card once.")
            board[card], end = end, card
        board[ENDS + pile] = end
    for pile, held in enumerate(table.cells, COLUMNS):
        if held:
            board[NUMBERS[held]], board[ENDS + pile] = IN_CELL, NUMBERS[held]
    return np.frombuffer(board, np.int8)


def play_line(board: Board, line: list[int]) -> piles.Moves:
    """Play the packed moves of `line` on the board, in place, and return every move made.

    The result includes auto-move's safe moves before, between and after the line's own.
    """
    played = np.empty(len(line) + len(NUMBERS), np.int64)
    size = _play_line(board, np.array(line, np.int64), played)
    return tuple(map(_unpack_move, played[:size].tolist()))


@cache
def _unpack_move(move: int) -> piles.Move:
    return piles.Move(_PILES[source_of(move)], _PILES[target_of(move)], size_of(move))


@subroutine
def pack_move(source: int, target: int, size: int) -> int:
    return source | target << 4 | size << 8


@subroutine
def source_of(move: int) -> int:
    return move & 15


@subroutine
def target_of(move: int) -> int:
    return move >> 4 & 15


@subroutine
def size_of(move: int) -> int:
    return move >> 8


@subroutine
def goes_home(board: Board, card: int) -> bool:
    return bool(board[FOUNDATIONS + suit_of(card)] == rank_of(card) - 1)


@subroutine
def play(board: Board, move: int) -> None:
    source, target = source_of(move), target_of(move)
    end = head = board[ENDS + source]
    for _ in range(size_of(move) - 1):
        head = board[head]
    board[ENDS + source] = board[head] if source < COLUMNS else NO_CARD
    if target == HOME:
        board[head] = AT_HOME
        board[FOUNDATIONS + suit_of(head)] += 1
    else:
        board[head] = board[ENDS + target] if target < COLUMNS else IN_CELL
        board[ENDS + target] = end


@subroutine
def safe_move(board: Board) -> int:
    """Return the packed move that auto-move would make next, or 0 if there is none."""
    for pile in range(HOME):
        card = board[ENDS + pile]
        if goes_home(board, card):
            suit = suit_of(card)
            others = min(board[FOUNDATIONS + (suit ^ 2)], board[FOUNDATIONS + (suit ^ 3)])
            if rank_of(card) <= max(others + 1, 2):
                return pack_move(pile, HOME, 1)
    return 0


@kernel
def _play_line(board: Board, line: MachineWords, played: MachineWords) -> int:
    size = step = 0
    while True:
        move = safe_move(board)
        if not move:
            if step == len(line):
                return size
            move = line[step]
            step += 1
        play(board, move)
        played[size] = move
        size += 1
