"""What a Klondike search pays for each move, worked out from where the cards lie."""

from typing import NamedTuple

import numpy as np

from engine.cards import DECK
from engine.position import Position
from engine.solve.one_deck.card_bits import NUMBERS
from engine.solve.one_deck.klondike.best_first import Prices


class KlondikeWeights(NamedTuple):
    """The tunable costs and rewards of a Klondike search.

    The first five become the fields of `Prices` with the same names. The rest make up
    `Prices.freed`.
    """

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
    """The reward added to `column_card` for each card under the moved one."""
    over_lower: int
    """The reward added to `column_card` for each lower card under the moved one."""
    over_own_suit: int
    """The reward added to `column_card` if a lower card of the same suit is under the moved one."""


# Each of these three is keyed by the number of cards in a draw.
SHORT = {
    1: KlondikeWeights(
        draw=11,
        to_column=5,
        from_home=12,
        home=2,
        uneven=2,
        talon_card=18,
        column_card=2,
        depth=3,
        over_lower=0,
        over_own_suit=8,
    ),
    3: KlondikeWeights(
        draw=10,
        to_column=9,
        from_home=23,
        home=1,
        uneven=2,
        talon_card=16,
        column_card=1,
        depth=2,
        over_lower=6,
        over_own_suit=7,
    ),
}
"""The weights tuned to find short solutions."""
QUICK = {
    1: KlondikeWeights(
        draw=6,
        to_column=7,
        from_home=11,
        home=10,
        uneven=2,
        talon_card=4,
        column_card=16,
        depth=2,
        over_lower=1,
        over_own_suit=19,
    ),
    3: KlondikeWeights(
        draw=8,
        to_column=17,
        from_home=7,
        home=12,
        uneven=2,
        talon_card=12,
        column_card=10,
        depth=1,
        over_lower=7,
        over_own_suit=22,
    ),
}
"""The weights tuned to find any solution quickly."""
HINT = {
    1: KlondikeWeights(
        draw=5,
        to_column=4,
        from_home=9,
        home=1,
        uneven=5,
        talon_card=0,
        column_card=0,
        depth=13,
        over_lower=0,
        over_own_suit=0,
    ),
    3: KlondikeWeights(
        draw=2,
        to_column=4,
        from_home=6,
        home=0,
        uneven=10,
        talon_card=0,
        column_card=1,
        depth=12,
        over_lower=0,
        over_own_suit=0,
    ),
}
"""The weights tuned for Hint, to win most often without seeing the hidden cards."""


def prices(weights: KlondikeWeights, position: Position) -> Prices:
    """Return the prices for searching a position.

    The reward for moving each card is worked out from the cards that lie under it.
    """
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
        draw=weights.draw,
        to_column=weights.to_column,
        from_home=weights.from_home,
        home=weights.home,
        uneven=weights.uneven,
        freed=np.array(freed, np.int64),
    )
