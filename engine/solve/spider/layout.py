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
"""A column's later breaks all cost the same."""

# A card is `suit * 16 + rank`, so the next card up in a run is `card + 1`.
RANK = 15
CARDS = 64
NO_CARD = 0
UNSEEN = 15
"""A card that the hint may not look at. Nothing goes onto it, and it never moves."""

# A move is `size << 8 | target << 4 | source`, or one of these.
DEAL = -1
STAY = 0

FLOOR = 0
"""The stack of an empty column."""
ROOT = 0
NOWHERE = -1
WORST = 1 << 30

STACK = np.dtype(
    [
        ("hash", np.int64),
        ("below", np.int32),
        ("cost", np.int16),  # This and the rest count the whole column.
        ("height", np.int8),
        ("down", np.int8),
        ("breaks", np.int8),  # Neighbours that are not one rank apart.
        ("end", np.int8),  # The end card,
        ("run", np.int8),  # and how many cards can move with it.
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
        ("stacks", np.int64),  # How many are in use.
        ("nodes", np.int64),
        ("steps", np.int64),  # How many the search may still take.
        ("closest", np.int64),  # The node that came closest to a win,
        ("distance", np.int64),  # and how close: 0 is a win.
    ]
)

# The tables are described by `weights.SpiderWeights`.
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
    """`stock[deals]` is the next row of cards while `deals` are left."""
    relaxed: bool
    prices: Record
    moves: Numbers
    """Room to list one position's moves."""
