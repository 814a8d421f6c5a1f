"""What makes a position good or bad, and the tables that kernels look this up in."""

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
    """Costs, so lower is better. A card on the next one up in its own suit costs nothing."""

    off_suit: ByRank
    """A card on the next rank up in another suit."""
    broken: ByRank
    """A card on any other. This is a break, and the next four add to it."""
    upward: float
    """The card is no lower than the one under it."""
    gap: float
    """Each rank that it is out by."""
    breaks: Breaks
    """How many breaks its column has."""
    open_break: float
    """Its column has no face-down cards."""
    floor: ByRank
    """The first card of a column."""
    end: ByRank
    """A column's end card, when it is not known what will be dealt onto it."""
    card: float
    """Each card on the table, so a build gains thirteen of these."""
    run: float
    """Each pair of cards within a run."""
    down: FaceDown
    """A column's face-down cards."""
    empty: Empty
    """The empty columns."""
    move: float
    """Each move made."""
    foresight: float
    """How much of the next deal's cost counts before the stage ends, in sixteenths."""
    patience: float
    """Levels with no better position before a stage ends."""
    last_patience: float
    """The same, once the stock is gone."""
    noise: float = 0
    """The most that chance adds to a score."""

    # The rest are the hint's alone.
    cover: ByRank = ByRank()
    """A card on one that cannot be seen."""
    delay: float = 0
    """Each move made before a card turns."""


def flatten(weights: SpiderWeights) -> NDArray[np.float64]:
    """Every weight in one row, so that all can be nudged at once."""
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
    """The weights as the tables of whole numbers that kernels look costs up in."""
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
