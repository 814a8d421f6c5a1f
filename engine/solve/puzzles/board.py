"""A Spider table in arrays, and its moves.

A card is one bit, number `suit * 16 + rank`, so a run is a row of bits: its end card is the lowest
and its head the highest. A column lists its face-up runs, above a floor that holds no card:

    runs[3] = [0, 9♣, 5♥ 4♥]      count[3] = 2      down[3] = 4
"""

from functools import cache
from typing import Any, TypeAlias

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from numpy.typing import NDArray

from engine.cards import ACE, KING, Card, Suit
from engine.piles import Move, column
from engine.solve.compiled import subroutine
from engine.table import Column, Table

Record: TypeAlias = Any
"""One row of a structured array. Kernels read its fields as attributes."""

WIDTH = 10
CARDS = 104
MOST_MOVES = 256
"""An upper bound on a table's moves: each column onto nine others, and into an empty one."""
LANE = 16
"""How many bits each suit takes in a set of cards. Those bits are the suit's lane."""
SUIT = (1 << KING + 1) - (1 << ACE)
"""The bit mask of all thirteen cards, ace to king, of the suit in the lowest bits."""
EVERY_SUIT = sum(1 << suit * LANE for suit in Suit)
"""A multiplier that turns a bit mask of ranks into the set of those ranks in all four suits."""
SOURCE = 15
"""The bits of a packed move that hold its source."""

BOARD = np.dtype(
    [
        ("runs", np.int64, (WIDTH, CARDS + 1)),
        ("count", np.int64, WIDTH),
        ("down", np.int64, WIDTH),
        ("fresh", np.int64, WIDTH),  # Each end card's index in the deck, or -1 once used.
    ]
)


def bit_of(card: Card) -> int:
    return 1 << card.suit * LANE + card.rank


def lay_out(board: Record, table: Table) -> None:
    board["count"] = 0
    for slot, (down, up) in enumerate(table.columns):
        runs = [0]
        for card in map(bit_of, up):
            if runs[-1] & -runs[-1] == card << 1:
                runs[-1] |= card
            else:
                runs.append(card)
        board["runs"][slot, : len(runs)] = runs
        board["count"][slot], board["down"][slot] = len(runs) - 1, down


def table_of(board: Record) -> Table:
    columns = []
    for runs, count, down in zip(board["runs"], board["count"], board["down"], strict=True):
        up = []
        for run in runs[1 : count + 1].tolist():
            suit, head = divmod(run.bit_length() - 1, LANE)
            up += [Card(head - n, Suit(suit)) for n in range(run.bit_count())]
        columns.append(Column(int(down), tuple(up)))
    return Table(tuple(columns))


@cache
def move_of(packed: int) -> Move:
    source, target, size = unpack(packed)
    return Move(column(source), column(target), size)


@subroutine
def pack(source: int, target: int, size: int) -> int:
    return size << 8 | target << 4 | source


@subroutine
def unpack(move: int) -> tuple[int, int, int]:
    return move & SOURCE, move >> 4 & 15, move >> 8


@subroutine
def lowest(bits: int) -> int:
    place: int = trailing_zeros(bits)  # type: ignore[call-arg]
    return place


@subroutine
def length_of(run: int) -> int:
    return lowest(run + (run & -run)) - lowest(run)


@subroutine
def stir(number: int) -> int:
    """Return a hash of a number, for hash tables and for random numbers."""
    number = (number ^ number >> 31 & 0x1FFFFFFFF) * 0x2545F4914F6CDD1D
    number = (number ^ number >> 29 & 0x7FFFFFFFF) * 0x5851F42D4C957F2D
    return number ^ number >> 32 & 0xFFFFFFFF


@subroutine
def end_run(board: Record, slot: int) -> int:
    run: int = board.runs[slot, board.count[slot]]
    return run


@subroutine
def is_empty(board: Record, slot: int) -> bool:
    empty: bool = board.count[slot] + board.down[slot] == 0
    return empty


@subroutine
def list_moves(board: Record, moves: NDArray[np.int64]) -> int:
    """Write the legal moves into `moves`, and return how many there are.

    Two kinds are left out, as they only change the order of the columns: a move into any empty
    column but the first, and a whole column's move into an empty one.
    """
    count, space = 0, -1
    for target in range(WIDTH - 1, -1, -1):
        under = end_run(board, target)
        if not under:
            space = target if is_empty(board, target) else space
            continue
        fitting = EVERY_SUIT << lowest(under) % LANE - 1
        for source in range(WIDTH):
            run = end_run(board, source)
            if run & fitting:
                moves[count] = pack(source, target, lowest(run & fitting) - lowest(run) + 1)
                count += 1
    if space >= 0:
        for source in range(WIDTH):
            run = end_run(board, source)
            whole_column = board.count[source] == 1 and board.down[source] == 0
            for size in range(1, length_of(run) + 1 - whole_column):
                moves[count] = pack(source, space, size)
                count += 1
    return count


@subroutine
def put(board: Record, slot: int, cards: int) -> bool:
    """Lay a run on a column. Returns whether that made a build, which leaves the table."""
    under = end_run(board, slot)
    if under & -under == cards + (cards & -cards):
        cards |= under
    else:
        board.count[slot] += 1
    board.runs[slot, board.count[slot]] = cards
    built = cards >> lowest(cards) == SUIT >> ACE
    board.count[slot] -= built
    return built


@subroutine
def carry(board: Record, move: int) -> bool:
    """Make a move, turning nothing over. Returns whether it made a build."""
    source, target, size = unpack(move)
    run = end_run(board, source)
    lifted = run & ((run & -run) << size) - 1
    board.runs[source, board.count[source]] = run - lifted
    board.count[source] -= run == lifted
    return put(board, target, lifted)
