"""The weights that score a Spider position, and the lookup tables that are built from them."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cards import ACE, KING
from engine.solve.spider.layout import (
    CARDS,
    MOST_BREAKS,
    MOST_CARDS,
    NO_CARD,
    PRICES,
    RANK,
    UNSEEN,
    WIDTH,
    Record,
)


class Breaks(NamedTuple):
    """The cost of each break in a column, counting from the deepest."""

    first: float
    second: float
    third: float
    later: float


class FaceDown(NamedTuple):
    """The cost of each face-down card in a column, counting from the deepest."""

    first: float
    second: float
    third: float
    fourth: float
    later: float


class Empty(NamedTuple):
    """The cost of each empty column."""

    first: float
    second: float
    later: float


class ByRank(NamedTuple):
    """A cost that depends on a card's rank."""

    seven: float = 0
    slope: float = 0
    """Added for each rank above a seven, and taken off for each below."""
    ace: float = 0
    king: float = 0

    def of(self, rank: NDArray[Any]) -> NDArray[Any]:
        extra = self.ace * (rank == ACE) + self.king * (rank == KING)
        return np.asarray(self.seven + self.slope * (rank - 7) + extra)


class SpiderWeights(NamedTuple):
    """The costs that add up to a Spider position's score.

    Lower is better. A card that lies on the next rank up in its own suit adds no cost for doing so.
    """

    off_suit: ByRank
    """The cost of a card that lies on the next rank up in another suit."""
    broken: ByRank
    """The base cost of a break: a card that lies on any card but the next rank up.

    `upward`, `gap`, `breaks` and `open_break` add to it.
    """
    upward: float
    """The extra cost of a break whose card is no lower than the card under it."""
    gap: float
    """The extra cost of a break for each rank by which its card misses fitting."""
    breaks: Breaks
    """The extra cost of a break, by whether it is its column's first, second, third or later."""
    open_break: float
    """The extra cost of a break in a column that has no face-down cards."""
    floor: ByRank
    """The cost of the deepest card of a column, by its rank."""
    end: ByRank
    """The cost of a column's end card, when the card to be dealt onto it is not known."""
    card: float
    """The cost of each card on the table, so a build saves thirteen times this."""
    run: float
    """The cost of each pair of cards, adjacent or not, in the same run."""
    down: FaceDown
    """The cost of each face-down card in a column."""
    empty: Empty
    """The cost of each empty column. A negative cost is a reward."""
    move: float
    """The cost of each move made."""
    foresight: float
    """How much of the next deal's cost is counted before that deal is made, in sixteenths."""
    patience: float
    """How many moves deep the beam search goes without improving before it deals."""
    last_patience: float
    """How many moves deep the search goes without improving before it stops, with no stock left."""
    noise: float = 0
    """The most random noise that is added to a position's score."""

    # Only Hint uses the rest.
    cover: ByRank = ByRank()
    """The cost of a card that lies directly on an unknown face-down card."""
    delay: float = 0
    """The cost of each move made before a card is turned over."""


def flatten(weights: SpiderWeights) -> NDArray[np.float64]:
    """Return all the weights as one flat array, so that they can be varied together."""
    return np.hstack(weights, dtype=np.float64)


def unflatten(numbers: Iterable[float], like: SpiderWeights) -> SpiderWeights:
    supply = iter(numbers)

    def refill(field: Any) -> Any:
        return field._make(islice(supply, len(field))) if np.ndim(field) else next(supply)

    return SpiderWeights(*map(refill, like))


def _each(costs: tuple[float, ...], count: int) -> NDArray[np.float64]:
    return np.array(costs)[np.minimum(np.arange(count), len(costs) - 1)]


def _totals(costs: tuple[float, ...], most: int) -> NDArray[np.float64]:
    return np.append(0, _each(costs, most).cumsum())


def _links(weights: SpiderWeights) -> NDArray[np.float64]:
    under, over = np.ogrid[:CARDS, :CARDS]
    rank, drop = over & RANK, (under & RANK) - (over & RANK)
    unknown = (over == NO_CARD) | (over == UNSEEN)
    cases = [
        (unknown & ((under == NO_CARD) | (under == UNSEEN)), np.zeros(1)),
        (unknown, weights.end.of(under & RANK)),
        (under == NO_CARD, weights.floor.of(rank)),
        (under == UNSEEN, weights.cover.of(rank)),
        (under == over + 1, np.zeros(1)),
        (drop == 1, weights.off_suit.of(rank)),
    ]
    broken = weights.broken.of(rank) + weights.upward * (drop <= 0) + weights.gap * abs(drop - 1)
    by_breaks = np.add.outer(_each(weights.breaks, MOST_BREAKS + 1), broken)
    return np.select([when for when, _ in cases], [cost for _, cost in cases], by_breaks)


def price_list(weights: SpiderWeights) -> Record:
    """Convert the weights into the integer lookup tables that the compiled searches read."""
    run = np.arange(KING + 1)
    fields = weights._asdict() | {
        "link": _links(weights),
        "run": round(weights.card) * run + weights.run * run * (run - 1) / 2,
        "down": _totals(weights.down, MOST_CARDS),
        "empty": _totals(weights.empty, WIDTH),
    }
    prices = np.zeros(1, PRICES)[0]
    for name in prices.dtype.names:
        prices[name] = np.rint(fields[name])
    return prices
