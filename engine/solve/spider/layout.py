"""How a search lays out cards, columns, positions and moves in arrays.

A column is a chain of stacks, one to a run. Stacks never change, so positions share them and
a move adds only one or two:

    nodes[n].columns[3] ─▶ 5♥ 4♥ ─below─▶ 9♣ ─below─▶ face-down J♠ ─below─▶ FLOOR

A face-down card's stack describes the column as it will be once that card has turned over.
"""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.cards import KING

Record: TypeAlias = Any
"""One row of a structured array. Kernels read its fields as attributes."""
Records: TypeAlias = NDArray[Any]
Numbers: TypeAlias = NDArray[np.int16]

WIDTH = 10
MOST_CARDS = 104
MOST_BREAKS = 3
"""How many of a column's breaks have a cost of their own.

Any further breaks all cost the same. A break is a card that lies on any card but one of the next
rank up.
"""

# A card is `suit * 16 + rank`, so the next card up in a run is `card + 1`.
RANK = 15
CARDS = 64
NO_CARD = 0
UNSEEN = 15
"""The code for a hidden card in Hint's searches. Nothing goes onto it, and it never moves."""

# A move is encoded as `size << 8 | target << 4 | source`, or as `DEAL`, or as `STAY` for no move.
DEAL = -1
STAY = 0

FLOOR = 0
"""The index of the stack that stands for an empty column, and that ends every column's chain."""
ROOT = 0
NOWHERE = -1
WORST = 1 << 30

STACK = np.dtype(
    [
        ("hash", np.int64),
        ("below", np.int32),
        ("cost", np.int16),  # This and the next three are totals for the whole column.
        ("height", np.int8),
        ("down", np.int8),
        ("breaks", np.int8),  # Neighbours that are not one rank apart.
        ("end", np.int8),  # The column's end card.
        ("run", np.int8),  # The length of the run that ends with that card.
    ],
    align=True,
)

NODE = np.dtype(
    [
        ("hash", np.int64),
        ("columns", np.int32, WIDTH),
        ("parent", np.int32),
        ("move", np.int16),
        ("depth", np.int16),
        ("cost", np.int16),
        ("next_deal", np.int16),  # What the next deal will add to the cost.
        ("outline", np.int16),  # A hash of each column's face-down count and breaks.
        ("cards", np.int8),
        ("empty", np.int8),
        ("deals", np.int8),
    ],
    align=True,
)

TALLY = np.dtype(
    [
        ("stacks", np.int64),  # How many stacks are in use.
        ("nodes", np.int64),
        ("steps", np.int64),  # How many steps the search may still take.
        ("closest", np.int64),  # The node that came closest to a win.
        ("distance", np.int64),  # How far that node is from a win. 0 is a win.
    ]
)

# The cost lookup tables, which `weights.price_list` builds from a `weights.SpiderWeights`.
PRICES = np.dtype(
    [
        ("link", np.int16, (MOST_BREAKS + 1, CARDS, CARDS)),  # By breaks, card under, card over.
        ("run", np.int16, KING + 1),
        ("down", np.int16, MOST_CARDS + 1),
        ("empty", np.int16, WIDTH + 1),
        *[(name, np.int16) for name in ("open_break", "move", "foresight", "noise")],
        *[(name, np.int16) for name in ("patience", "last_patience", "delay")],
    ]
)


class Tree(NamedTuple):
    """The positions that a search has reached."""

    stacks: Records
    nodes: Records
    tally: Record
    stock: Numbers
    """The stock in rows of ten: `stock[n]` is the row that is dealt next when n deals are left."""
    relaxed: bool
    prices: Record
    moves: Numbers
    """A scratch array for listing one position's moves."""
