"""Tune the weights of Spider's searches, and print them for `engine/solve/spider/tuned.py`.

Tuning starts from the weights in use. Each round picks a random change to every weight, plays a few
deals with the change added and with it subtracted, and steps towards the better result. No
benchmark reports on these deals.
"""

import argparse
import time
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from engine.games.catalog import VARIANTS
from engine.games.spider import Spider
from engine.solve.answer import Budget
from engine.solve.spider.attempts import STEPS_PER_EFFORT, Attempts
from engine.solve.spider.hint.forecast import PENALTIES
from engine.solve.spider.hint.network import networks_for
from engine.solve.spider.moves import PLAIN
from engine.solve.spider.translate import Start, every_card
from engine.solve.spider.tuned import HINT, SOLVER, SPREAD
from engine.solve.spider.weights import SpiderWeights, flatten, price_list, unflatten
from training.self_play import SelfPlayer

DEALS = range(200_000, 230_000)
DEALS_A_ROUND = 4
RATE = 0.03

# The solver's reward is 1 for a win at this width, minus these penalties for time and length.
SOLVER_WIDTH = 16
PER_EFFORT = 0.15
PER_MOVE, USUAL_MOVES = 0.01, 180

# Hint's reward is 1 for a win, minus this penalty for each move of the win.
PER_HINTED_MOVE = 0.001

SOLVER_ONLY = ("foresight", "patience", "last_patience", "noise")
HINT_ONLY = ("cover", "delay")

Reward = Callable[[SpiderWeights, Sequence[Start]], float]


def deal(suits: int, number: int) -> Start:
    return every_card(Spider(suits), VARIANTS[f"spider-{suits}"].deal(number))


def solver_reward(weights: SpiderWeights, starts: Sequence[Start]) -> float:
    prices, reward = price_list(weights), 0.0
    for start in starts:
        attempts = Attempts(start, Budget(100), prices)
        steps = attempts.steps
        trial = attempts.beam(prices, SOLVER_WIDTH, PLAIN, seed=0)
        reward -= PER_EFFORT * (steps - attempts.steps) / STEPS_PER_EFFORT
        if trial.won:
            reward += 1 - PER_MOVE * (len(attempts.shortened(trial.line)) - USUAL_MOVES)
    return reward


def hint_reward(suits: int, weights: SpiderWeights, starts: Sequence[Start]) -> float:
    games = map(SelfPlayer(weights, networks_for(suits), PENALTIES[suits]).play, starts)
    return sum(1 - PER_HINTED_MOVE * game.moves for game in games if game.won)


def tune(
    weights: SpiderWeights,
    fixed: Sequence[str],
    reward: Reward,
    starts: Sequence[Start],
    seconds: float,
) -> SpiderWeights:
    """Return the weights after `seconds` of CPU time spent raising `reward`. `fixed` names the
    weights to leave alone.
    """
    rng = np.random.default_rng(0)
    free = unflatten(np.zeros(len(flatten(SPREAD))), SPREAD)._replace(
        **{name: value for name, value in SPREAD._asdict().items() if name not in fixed}
    )
    # Only the ratios of costs matter, so the nudges grow with the weights.
    spread = flatten(free) * max(1, np.abs(flatten(weights)).sum() / flatten(SPREAD).sum() / 3)
    numbers, rounds, squares = flatten(weights), 0, 1.0
    end = time.process_time() + seconds
    while (left := end - time.process_time()) > 0:
        nudge = rng.normal(size=len(spread)) * spread
        sample = [starts[index] for index in rng.integers(len(starts), size=DEALS_A_ROUND)]
        more, less = (unflatten(numbers + side * nudge, weights) for side in (1, -1))
        gain = reward(more, sample) - reward(less, sample)
        rounds, squares = rounds + 1, squares + gain**2
        numbers += RATE * left / seconds * nudge * gain / np.sqrt(squares / rounds)
    return unflatten(numbers.round(1).tolist(), weights)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["solver", "hint"])
    parser.add_argument("--suits", type=int, choices=HINT, default=4)
    parser.add_argument("--seconds", type=float, default=300, help="of processor time")
    args = parser.parse_args()
    starts = [deal(args.suits, number) for number in DEALS]
    if args.what == "solver":
        print(tune(SOLVER, HINT_ONLY, solver_reward, starts, args.seconds))
        return
    reward = partial(hint_reward, args.suits)
    print(tune(HINT[args.suits], SOLVER_ONLY, reward, starts, args.seconds))


if __name__ == "__main__":
    main()
