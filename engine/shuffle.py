"""The shuffle that turns a deal number into an order of cards.

Saved games depend on it, so a number must always give the same order.
"""

from engine.cards import Cards
from engine.language import Phrase

DEAL_NUMBERS = range(1, 1_000_000)


class UnknownDeal(ValueError):
    def __init__(self) -> None:
        super().__init__(
            Phrase("A deal number is a whole number from 1 to {last}.", last=str(DEAL_NUMBERS[-1]))
        )


def shuffle(deck: Cards, number: int) -> Cards:
    """Return the deck shuffled for a deal number, in dealing order.

    It uses the same random number generator as Microsoft's FreeCell. Raises `UnknownDeal`.
    """
    if number not in DEAL_NUMBERS:
        raise UnknownDeal
    cards, state = list(deck), number
    for last in range(len(cards) - 1, 0, -1):
        state = (state * 214013 + 2531011) % 2**31
        other = (state >> 16) % (last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return tuple(reversed(cards))
