"""Makes the files of Spider's win chance in assets/: first `learn`, then `calibrate`.

`learn` trains the network by self-play. `calibrate` plays the real Hint, and fits the network's
ratings to how often that wins. It uses deals that no benchmark reports on.
"""

import argparse
from collections import deque
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

import numpy as np

import assets
from benchmarks.spider_hint import TimedGame, follow, report_play
from benchmarks.spider_learner import Learner, new_network, sigmoid
from benchmarks.spider_player import NARROW, SelfPlay, SelfPlayer, reshuffled
from engine.catalog import VARIANTS
from engine.solve.spider.hint.forecast import MANNERS, Widths
from engine.solve.spider.hint.network import NETWORK, STAGES, file_name, network_for
from engine.solve.spider.layout import WIDTH, Record
from engine.solve.spider.translate import Start, every_card
from engine.solve.spider.tuned import HINT
from engine.spider import Spider

STRAYING = 0.025
HINDSIGHT = 0.6
ROUNDS_REMEMBERED = 10
LAST_PASSES = 3
"""These are gentle ones. Hint picks the best of hundreds of ratings, so their noise costs games."""
FIRST_CALIBRATION_DEAL = 300_000
NEWTON_STEPS = 20
ON_DISK = np.dtype([(name, np.float16, NETWORK[name].shape) for name in NETWORK.names or ()])


def save(suits: int, network: Record) -> None:
    np.save(Path(assets.__file__).with_name(file_name(suits)), np.array([network]).astype(ON_DISK))


def random_deal(rules: Spider, rng: np.random.Generator) -> Start:
    deck = rules.deck
    return every_card(rules, rules.lay_out(tuple(deck[n] for n in rng.permutation(len(deck)))))


def turning_points(games: Sequence[SelfPlay], count: int, rng: np.random.Generator) -> list[Start]:
    """Tables drawn from these games by how far the chance then swung, each shuffled afresh.

    With few suits most games are never in doubt, and teach next to nothing.
    """
    swings = np.concatenate(
        [np.diff(sigmoid(game.sights["rating"]), append=game.won) ** 2 for game in games]
    )
    sights = np.concatenate([game.sights for game in games])
    return [reshuffled(each, rng) for each in rng.choice(sights, count, p=swings / swings.sum())]


def played(player: SelfPlayer, starts: Sequence[Start], rng: np.random.Generator) -> list[SelfPlay]:
    return [player.play(start, int(rng.integers(1 << 31))) for start in starts]


def learn(suits: int, network: Record, options: argparse.Namespace) -> None:
    rules, rng = Spider(suits), np.random.default_rng([options.seed, suits])
    remembered: deque[list[SelfPlay]] = deque(maxlen=ROUNDS_REMEMBERED)
    for number in range(1, options.rounds + 1):
        player = SelfPlayer(HINT[suits], network, MANNERS[suits], Widths(*options.widths), STRAYING)
        games = fresh = played(player, [random_deal(rules, rng) for _ in range(options.games)], rng)
        for _ in range(options.replays):
            games = games + played(player, turning_points(games, options.games, rng), rng)
        remembered.append(games)
        if number == 1:
            learner = Learner(network, games)
        # Results are noisy, but while the network is far out they teach faster than its ratings.
        hindsight = HINDSIGHT + (1 - HINDSIGHT) / (2 * number)
        learner.study(list(chain.from_iterable(remembered)), options.rate, hindsight)
        network = learner.network()
        save(suits, network)
        print(f"Round {number}: {np.mean([game.won for game in fresh]):.1%} won", flush=True)
    for _ in range(LAST_PASSES):
        learner.study(list(chain.from_iterable(remembered)), options.rate / 3, HINDSIGHT / 2)
    save(suits, learner.network())


def hinted_games(suits: int, games: int) -> list[TimedGame]:
    numbers = range(FIRST_CALIBRATION_DEAL, FIRST_CALIBRATION_DEAL + games)
    return [follow(Spider(suits), VARIANTS[f"spider-{suits}"].deal(each)) for each in numbers]


def calibrate(suits: int, games: Sequence[TimedGame]) -> None:
    """A logistic regression, whose slope and shift change evenly with the deals left."""
    report_play(games)
    rows = [
        (each.rating, stock // WIDTH, game.won) for game in games for stock, each, _ in game.plans
    ]
    rating, deals, won = np.array([row for row in rows if np.isfinite(row[0])]).T
    terms = np.column_stack([rating, rating * deals, np.ones_like(deals), deals])
    fit = np.zeros(4)
    for _ in range(NEWTON_STEPS):
        chance = sigmoid(terms @ fit)
        fit += np.linalg.solve(terms.T * chance * (1 - chance) @ terms, terms.T @ (won - chance))
    network = network_for(suits).copy()
    network["slope"] = fit[0] + fit[1] * np.arange(STAGES)
    network["shift"] = fit[2] + fit[3] * np.arange(STAGES)
    save(suits, network)
    print(f"Slopes {network['slope'].round(2)}, shifts {network['shift'].round(2)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["learn", "calibrate"])
    parser.add_argument("--suits", type=int, choices=HINT, default=4)
    parser.add_argument("--games", type=int, default=10_000, help="in a round, or to calibrate by")
    parser.add_argument("--replays", type=int, default=0, help="of turning points, for each game")
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument(
        "--after", type=int, choices=HINT, metavar="SUITS", help="start from this network"
    )
    parser.add_argument("--widths", type=int, nargs=3, default=NARROW, metavar=Widths._fields)
    parser.add_argument("--rate", type=float, default=0.0012, help="of learning")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.what == "calibrate":
        calibrate(options.suits, hinted_games(options.suits, options.games))
    else:
        network = network_for(options.after) if options.after else new_network()
        learn(options.suits, network, options)


if __name__ == "__main__":
    main()
