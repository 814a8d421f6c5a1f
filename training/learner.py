"""Fitting the win chance's network to games, with Adam and nothing but numpy."""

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
"""How many games get their targets at once."""
DECAY = 0.15
"""How strongly each step pulls the weights towards zero, as a share of the rate."""
MOMENTUM, SMOOTHING = 0.9, 0.995
AVERAGED_STEPS = 1500
"""The network handed out is an average over about this many steps, which cancels their noise."""
LEAST_SPREAD = 0.7


def new_network(seed: int = 0) -> Record:
    """A network that rates every position alike, so that its first player goes by tidiness."""
    rng, network = np.random.default_rng(seed), np.zeros(1, NETWORK)[0]
    network["first"] = rng.normal(0, 0.03, (INPUTS, FIRST_UNITS))
    network["second"] = rng.normal(0, 0.15, (FIRST_UNITS, SECOND_UNITS))
    network["slope"] = 1
    return network


def sigmoid(log_odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-log_odds)), np.float32)


def targets(game: SelfPlay, chances: Floats, hindsight: float) -> list[float]:
    """What each sample's chance should have been, judging by what came after it.

    `hindsight` is the λ of TD(λ): how much of that comes from later than the next sample.
    A line that was passed over for a random one gets no target, as nothing came after it. Its
    own chance stands in for the rest of the game, so that earlier samples take no blame.
    """
    found, later, passed_over = [], float(game.won), False
    for chance, strayed in zip(chances.tolist()[::-1], game.strayed.tolist()[::-1], strict=True):
        found.append(np.nan if passed_over else later)
        later = chance if passed_over else (1 - hindsight) * chance + hindsight * later
        passed_over = strayed
    return found[::-1]


class Learner:
    """It steps as if every input had mean 0 and spread 1, and hands out weights for raw counts."""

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

    def study(self, games: Sequence[SelfPlay], rate: float, hindsight: float) -> None:
        """One pass over the games, a few at a time, so that targets keep up with the network."""
        for some in np.array_split(self._rng.permutation(len(games)), len(games) // GAMES + 1):
            chosen = [games[index] for index in some]
            inputs = np.concatenate([game.samples for game in chosen], dtype=np.float32)
            chances = _forward(self._raw(self._weights), inputs)[-1]
            by_game = np.split(chances, np.cumsum([len(game.samples) for game in chosen])[:-1])
            found = map(targets, chosen, by_game, repeat(hindsight))
            wanted = np.concatenate(list(found), dtype=np.float32)
            order = self._rng.permutation(np.flatnonzero(~np.isnan(wanted)))
            for batch in np.array_split(order, len(order) // BATCH + 1):
                self._step(self._slopes(inputs[batch], wanted[batch]), rate)

    def _raw(self, weights: list[Floats]) -> list[Floats]:
        first = weights[0] / self._spread
        return [first, weights[1] - self._mean @ first, *weights[2:]]

    def _slopes(self, inputs: Floats, wanted: Floats) -> list[Floats]:
        """The gradient of the cross-entropy, by backpropagation."""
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

    def _step(self, slopes: list[Floats], rate: float) -> None:
        self._steps += 1
        size = rate * (1 - SMOOTHING**self._steps) ** 0.5 / (1 - MOMENTUM**self._steps)
        state = self._weights, self._speeds, self._squares, self._average
        for slope, weights, speed, square, average in zip(slopes, *state, strict=True):
            speed += (1 - MOMENTUM) * (slope - speed)
            square += (1 - SMOOTHING) * (slope * slope - square)
            weights -= size * speed / (np.sqrt(square) + 1e-7)
            weights *= 1 - rate * DECAY * (weights.ndim == 2)
            average += (weights - average) / min(self._steps, AVERAGED_STEPS)


def _forward(raw: list[Floats], inputs: Floats) -> tuple[Floats, Floats, Floats]:
    first, first_bias, second, second_bias, last, last_bias = raw
    first_out = np.maximum(inputs @ first + first_bias, 0)
    second_out = np.maximum(first_out @ second + second_bias, 0)
    return first_out, second_out, sigmoid(second_out @ last + last_bias)
