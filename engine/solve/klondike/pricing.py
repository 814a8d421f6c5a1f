"""What a Klondike search pays for each move, worked out from where the cards lie."""

from typing import NamedTuple

import numpy as np

from engine.cards import DECK, Cards
from engine.solve.card_bits import NUMBERS
from engine.solve.klondike.best_first import Prices
from engine.table import Table


class Weights(NamedTuple):
    draw: int
    to_column: int
    from_home: int
    home: int
    uneven: int
    talon_card: int
    """The reward for playing a card from the stock or the waste."""
    column_card: int
    """The reward for moving a card off a face-down one, or off the foot of its column."""
    depth: int
    """More, for each card under it."""
    over_lower: int
    """More, for each lower card under it."""
    over_own_suit: int
    """More, if one of those is of its own suit."""


def prices(weights: Weights, table: Table, buried: tuple[Cards, ...]) -> Prices:
    freed = [weights.talon_card] * len(DECK)
    for (down, up), known in zip(table.columns, buried, strict=True):
        pile = known + up[:1]
        for place, card in enumerate(pile):
            lower = [under.suit for under in pile[:place] if under.rank < card.rank]
            freed[NUMBERS[card]] = (
                weights.column_card
                + weights.depth * (down - len(known) + place)
                + weights.over_lower * len(lower)
                + weights.over_own_suit * (card.suit in lower)
            )
    return Prices(
        weights.draw,
        weights.to_column,
        weights.from_home,
        weights.home,
        weights.uneven,
        np.array(freed, np.int64),
    )
