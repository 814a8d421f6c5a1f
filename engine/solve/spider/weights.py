"""What makes a position good. `python -m benchmarks.spider_tune` finds the numbers."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.cards import KING
from engine.solve.spider.layout import CARDS, NO_CARD, RANK, UNSEEN, WIDTH, Record
from engine.solve.spider.stacks import MOST_BREAKS

MOST_DOWN = 104

PRICES = np.dtype(
    [
        ("link", np.int16, (MOST_BREAKS + 1, CARDS, CARDS)),  # By breaks so far, under, over.
        ("run", np.int16, KING + 1),
        ("down", np.int16, MOST_DOWN),
        ("empty", np.int16, WIDTH + 1),
        ("step", np.int16),
        ("foresight", np.int16),
        ("noise", np.int16),
        ("patience", np.int16),
        ("last_patience", np.int16),
    ]
)


class Weights(NamedTuple):
    """Costs, so lower is better. A card on the next one up in its own suit costs nothing."""

    off_suit: float = 40
    """A card on the next rank up in another suit."""
    off_suit_rank: float = 0
    """Added for each rank that it is above a seven."""
    broken: float = 46
    """A card on any other."""
    broken_rank: float = 0
    upward: float = 14
    """Added when it is no lower than the card under it."""
    gap: float = 0
    """Added for each rank between them."""
    king: float = 2
    """Added when it is a king."""
    first_break: float = -20
    second_break: float = 12
    third_break: float = 0
    floor: float = -8
    """A column that starts with anything but a king."""
    floor_rank: float = 0
    cover: float = 0
    """A card on one that the hint cannot see."""
    cover_rank: float = 0
    card: float = 8
    """Each card on the table; this is the reward for a build."""
    run: float = -2
    """Each pair of cards within a run."""
    down: float = 8
    """Each face-down card."""
    down_pairs: float = 0
    """Each pair of face-down cards in a column."""
    any_down: float = 28
    """A column with face-down cards."""
    empty: float = -26
    first_empty: float = 0
    second_empty: float = 0
    step: float = 0
    """Each move made."""
    foresight: float = 0
    """Sixteenths of the coming deal's cost that count before the stage's end."""
    noise: float = 24
    """The most that chance adds to a score."""
    patience: float = 8
    """Levels without a better position before a stage ends."""
    last_patience: float = 30


SOLVER = Weights()
HINT = Weights(cover=90, noise=0, last_patience=10, step=1)


def _links(weights: Weights) -> Record:
    under, over = np.ogrid[:CARDS, :CARDS]
    rank, drop = over & RANK, (under & RANK) - (over & RANK)
    broken = (
        weights.broken
        + weights.broken_rank * (rank - 7)
        + weights.upward * (drop <= 0)
        + weights.gap * abs(drop - 1)
        + weights.king * (rank == KING)
    )
    surcharges = [weights.first_break, weights.second_break, weights.third_break, 0]
    cases = [
        ((over == NO_CARD) | (over == UNSEEN), 0),
        (under == NO_CARD, (weights.floor + weights.floor_rank * (rank - 7)) * (rank != KING)),
        (under == UNSEEN, weights.cover + weights.cover_rank * (rank - 7)),
        (under == over + 1, 0),
        (drop == 1, weights.off_suit + weights.off_suit_rank * (rank - 7)),
    ]
    conditions, costs = zip(*cases, strict=True)
    return np.select(conditions, costs, np.add.outer(surcharges, broken))


@lru_cache(maxsize=16)
def price_list(weights: Weights) -> Record:
    """The weights as the tables that kernels look costs up in."""
    prices = np.zeros(1, PRICES)[0]
    run, down, empty = np.arange(KING + 1), np.arange(MOST_DOWN), np.arange(WIDTH + 1)
    tables = {
        "link": _links(weights),
        "run": round(weights.card) * run + weights.run * run * (run - 1) / 2,
        "down": weights.down * down
        + weights.down_pairs * down * (down - 1) / 2
        + weights.any_down * (down > 0),
        "empty": weights.empty * empty
        + weights.first_empty * (empty > 0)
        + weights.second_empty * (empty > 1),
    }
    for name in prices.dtype.names:
        prices[name] = np.rint(tables[name] if name in tables else getattr(weights, name))
    return prices
