"""The small neural networks that rate a position, and the files that hold their weights."""

from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from engine.solve.compiled import subroutine
from engine.solve.spider.hint.features import INPUTS
from engine.solve.spider.layout import Record, Records

FIRST_UNITS, SECOND_UNITS = 64, 16
"""The sizes of the two hidden layers.

A network of twice the size won only about one more two-suit game in a hundred at best.
"""
STAGES = 6
"""How many values the number of deals left can take: 0 to 5."""

NETWORK = np.dtype(
    [
        ("first", np.float32, (INPUTS, FIRST_UNITS)),
        ("first_bias", np.float32, FIRST_UNITS),
        ("second", np.float32, (FIRST_UNITS, SECOND_UNITS)),
        ("second_bias", np.float32, SECOND_UNITS),
        ("last", np.float32, SECOND_UNITS),
        ("last_bias", np.float32),
        # The network learns from a quicker and weaker player than Hint. For each number of deals
        # left, a straight line turns its rating into Hint's own log-odds of winning.
        ("slope", np.float32, STAGES),
        ("shift", np.float32, STAGES),
    ]
)

SCRATCH = np.dtype(
    [
        ("first", np.float32, FIRST_UNITS),
        ("second", np.float32, SECOND_UNITS),
        ("in_use", np.int32, INPUTS + 1),
    ]
)


def file_name(suits: int) -> str:
    return f"spider-chance-{suits}.npy"


@cache
def networks_for(suits: int) -> Records:
    """Load the one or more networks for a number of suits.

    Several are averaged to reduce noise, which matters because Hint picks the best of hundreds of
    ratings.
    """
    with (files("assets") / file_name(suits)).open("rb") as file:
        return np.asarray(np.load(file), NETWORK)


def to_chance(network: Record, rating: float, deals: int) -> float:
    """Convert a network's rating into Hint's chance of winning, from 0 to 1, with `deals` left."""
    log_odds = network["slope"][deals] * rating + network["shift"][deals]
    return float(1 / (1 + np.exp(-float(log_odds))))


@subroutine
def mean_rating(networks: Records, inputs: NDArray[np.uint8], scratch: Record) -> float:
    # Two inputs in three are zero, and skipping those is what makes this quick.
    count = 0
    for index in range(INPUTS):
        scratch.in_use[count] = index
        count += inputs[index] != 0
    total = 0.0
    for member in range(len(networks)):
        total += run(networks[member], inputs, count, scratch)
    return total / len(networks)


@subroutine
def run(network: Record, inputs: NDArray[np.uint8], count: int, scratch: Record) -> float:
    """Evaluate one network, two ReLU layers and a weighted sum, and return its rating.

    Only the `count` non-zero inputs listed in `scratch.in_use` are read.
    """
    for unit in range(FIRST_UNITS):
        scratch.first[unit] = network.first_bias[unit]
    for at in range(count):
        index = scratch.in_use[at]
        size = np.float32(inputs[index])
        for unit in range(FIRST_UNITS):
            scratch.first[unit] += size * network.first[index, unit]
    for unit in range(SECOND_UNITS):
        scratch.second[unit] = network.second_bias[unit]
    for index in range(FIRST_UNITS):
        if scratch.first[index] > 0:
            for unit in range(SECOND_UNITS):
                scratch.second[unit] += scratch.first[index] * network.second[index, unit]
    rating: float = network.last_bias
    for unit in range(SECOND_UNITS):
        rating += max(scratch.second[unit], 0) * network.last[unit]
    return rating
