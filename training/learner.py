"""Training the win chance's network on self-play games, by TD(λ) and Adam, in plain numpy."""

from collections.abc import Sequence
from itertools import repeat
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.solve.spider.hint.features import INPUTS
from engine.solve.spider.hint.network import FIRST_UNITS, NETWORK, SECOND_UNITS
from engine.solve.spider.layout import Record
from training.self_play import SelfPlay

Floats: TypeAlias = NDArray[np.float32]

LAYERS = ("first", "first_bias", "second", "second_bias", "last", "last_bias")
BATCH = 1024
GAMES = 200
"""How many games have their training targets computed at a time."""
DECAY = 0.15
"""The weight decay: each step shrinks the weights by this times the learning rate."""
MOMENTUM, SMOOTHING = 0.9, 0.995
"""Adam's β1 and β2."""
AVERAGED_STEPS = 1500
"""The trained network averages the weights of about this many steps, to reduce noise."""
LEAST_SPREAD = 0.7
"""The smallest standard deviation by which an input is divided when it is standardised."""


def new_network(seed: int = 0) -> Record:
    """Return an untrained network. It rates all positions alike, so Hint's penalties decide."""
    rng, network = np.random.default_rng(seed), np.zeros(1, NETWORK)[0]
    network["first"] = rng.normal(0, 0.03, (INPUTS, FIRST_UNITS))
    network["second"] = rng.normal(0, 0.15, (FIRST_UNITS, SECOND_UNITS))
    network["slope"] = 1
    return network


def sigmoid(log_odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-log_odds)), np.float32)


def targets(game: SelfPlay, chances: Floats, hindsight: float) -> list[float]:
    """Return the TD(λ) training target for each sample of a game. `hindsight` is λ.

    Where a random line was played instead of the chosen one, the chosen line's target is NaN,
    since it was never played out. Earlier samples learn from that line's predicted chance, so
    that they are not blamed for the random line's result.
    """
    found, later, passed_over = [], float(game.won), False
    for chance, strayed in zip(chances.tolist()[::-1], game.strayed.tolist()[::-1], strict=True):
        found.append(np.nan if passed_over else later)
        later = chance if passed_over else (1 - hindsight) * chance + hindsight * later
        passed_over = strayed
    return found[::-1]


class Learner:
    """Trains one network with Adam.

    It trains on standardised inputs, but `network()` returns weights that take the raw inputs.
    """

    def __init__(self, network: Record, games: Sequence[SelfPlay], seed: int = 0) -> None:
        samples = np.concatenate([game.samples for game in games[:2000]]).astype(np.float32)
        self._mean = samples.mean(axis=0)
        self._spread = np.maximum(samples.std(axis=0), LEAST_SPREAD)[:, None]
        first, bias, *rest = (np.array(network[name]) for name in LAYERS)
        self._weights = [first * self._spread, bias + self._mean @ first, *rest]
        self._average = [each.copy() for each in self._weights]
        self._speeds = [np.zeros_like(each) for each in self._weights]
        self._squares = [np.zeros_like(each) for each in self._weights]
        self._steps = 0
        self._rng = np.random.default_rng(seed)

    def network(self) -> Record:
        network = new_network()
        for name, weights in zip(LAYERS, self._raw(self._average), strict=True):
            network[name] = weights
        return network

    def train(self, games: Sequence[SelfPlay], rate: float, hindsight: float) -> None:
        """Train for one pass over the games, computing each group's targets just before its use."""
        for some in np.array_split(self._rng.permutation(len(games)), len(games) // GAMES + 1):
            chosen = [games[index] for index in some]
            inputs = np.concatenate([game.samples for game in chosen], dtype=np.float32)
            chances = _forward(self._raw(self._weights), inputs)[-1]
            by_game = np.split(chances, np.cumsum([len(game.samples) for game in chosen])[:-1])
            found = map(targets, chosen, by_game, repeat(hindsight))
            wanted = np.concatenate(list(found), dtype=np.float32)
            order = self._rng.permutation(np.flatnonzero(~np.isnan(wanted)))
            for batch in np.array_split(order, len(order) // BATCH + 1):
                self._step(self._gradients(inputs[batch], wanted[batch]), rate)

    def _raw(self, weights: list[Floats]) -> list[Floats]:
        """Convert weights for standardised inputs into weights for raw inputs."""
        first = weights[0] / self._spread
        return [first, weights[1] - self._mean @ first, *weights[2:]]

    def _gradients(self, inputs: Floats, wanted: Floats) -> list[Floats]:
        """Return the gradient of the cross-entropy loss for each of `LAYERS`."""
        _, _, second, _, last, _ = raw = self._raw(self._weights)
        first_out, second_out, chances = _forward(raw, inputs)
        error = (chances - wanted) / len(wanted)
        second_error = np.outer(error, last) * (second_out > 0)
        first_error = (second_error @ second.T) * (first_out > 0)
        centred = inputs.T @ first_error - np.outer(self._mean, first_error.sum(axis=0))
        return [
            *(centred / self._spread, first_error.sum(axis=0)),
            *(first_out.T @ second_error, second_error.sum(axis=0)),
            *(second_out.T @ error, error.sum()),
        ]

    def _step(self, gradients: list[Floats], rate: float) -> None:
        self._steps += 1
        size = rate * (1 - SMOOTHING**self._steps) ** 0.5 / (1 - MOMENTUM**self._steps)
        state = self._weights, self._speeds, self._squares, self._average
        for gradient, weights, speed, square, average in zip(gradients, *state, strict=True):
            speed += (1 - MOMENTUM) * (gradient - speed)
            square += (1 - SMOOTHING) * (gradient * gradient - square)
            weights -= size * speed / (np.sqrt(square) + 1e-7)
            weights *= 1 - rate * DECAY * (weights.ndim == 2)
            average += (weights - average) / min(self._steps, AVERAGED_STEPS)


def _forward(raw: list[Floats], inputs: Floats) -> tuple[Floats, Floats, Floats]:
    first, first_bias, second, second_bias, last, last_bias = raw
    first_out = np.maximum(inputs @ first + first_bias, 0)
    second_out = np.maximum(first_out @ second + second_bias, 0)
    return first_out, second_out, sigmoid(second_out @ last + last_bias)
