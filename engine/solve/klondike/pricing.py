"""What a Klondike search pays for each move, worked out from where the cards lie."""

from typing import NamedTuple

import numpy as np

from engine.cards import DECK
from engine.position import Position
from engine.solve.card_bits import NUMBERS
from engine.solve.klondike.best_first import Prices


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


# Each by the number of cards in a draw.
SHORT = {
    1: Weights(11, 5, 12, 2, 2, 18, 2, 3, 0, 8),
    3: Weights(10, 9, 23, 1, 2, 16, 1, 2, 6, 7),
}
"""Tuned for few moves."""
QUICK = {
    1: Weights(6, 7, 11, 10, 2, 4, 16, 2, 1, 19),
    3: Weights(8, 17, 7, 12, 2, 12, 10, 1, 7, 22),
}
"""Tuned for any win soon."""
HINT = {
    1: Weights(5, 4, 9, 1, 5, 0, 0, 13, 0, 0),
    3: Weights(2, 4, 6, 0, 10, 0, 1, 12, 0, 0),
}
"""Tuned for wins without sight of the hidden cards."""


def prices(weights: Weights, position: Position) -> Prices:
    freed = [weights.talon_card] * len(DECK)
    for (down, up), known in zip(position.table.columns, position.buried, strict=True):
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
