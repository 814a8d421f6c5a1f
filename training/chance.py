"""Train the networks that give Spider's win chance from scratch, and save them in assets/.

`learn` trains the networks by self-play. `calibrate` plays the real Hint, and fits the networks'
ratings to how often Hint wins. Neither step uses deals that a benchmark reports on.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

import assets
from engine.games.catalog import VARIANTS
from engine.games.spider import Spider
from engine.solve.spider.hint.forecast import PENALTIES, Widths
from engine.solve.spider.hint.network import NETWORK, STAGES, file_name, networks_for
from engine.solve.spider.layout import WIDTH, Record, Records
from engine.solve.spider.translate import Start, every_card
from engine.solve.spider.tuned import HINT
from training.hint_games import TimedGame, follow, report_play
from training.learner import Learner, new_network, sigmoid
from training.self_play import NARROW, SelfPlay, SelfPlayer, reshuffled


class Recipe(NamedTuple):
    """The training settings for one number of suits."""

    after: int | None
    """The number of suits whose trained network is the starting point, or None for a new one."""
    games: int
    """How many new deals are played in each round."""
    replays: int
    """How many more batches of `games` each round plays, from tables where the chance swung."""
    widths: Widths
    members: int
    """How many networks are averaged."""
    calibration_games: int


RECIPES = {
    4: Recipe(None, 10_000, 0, NARROW, members=4, calibration_games=2000),
    2: Recipe(4, 3000, 2, Widths(32, 32, 10), members=1, calibration_games=1700),
    1: Recipe(2, 2500, 5, Widths(32, 32, 10), members=1, calibration_games=4700),
}
"""The recipe for each number of suits, in the order in which they must be trained."""
ROUNDS = 10
RATE = 0.0012
"""The learning rate."""
STRAYING = 0.025
"""The probability that self-play explores, by playing a random line instead of the best one."""
HINDSIGHT = 0.6
"""The λ of TD(λ)."""
LAST_PASSES = [(RATE / 3, HINDSIGHT / 2)] * 3
"""The learning rate and λ of each final pass. Both are low, since noisy ratings weaken Hint."""
MEMBER_PASSES = [(RATE, 0.9), (RATE, 0.7), (RATE, 0.6), (0.0004, 0.3), (0.0004, 0.3)]
FIRST_CALIBRATION_DEAL = 300_000
NEWTON_STEPS = 20
ON_DISK = np.dtype([(name, np.float16, NETWORK[name].shape) for name in NETWORK.names or ()])


def save(suits: int, networks: Records) -> None:
    np.save(Path(assets.__file__).with_name(file_name(suits)), networks.astype(ON_DISK))
    networks_for.cache_clear()


def random_deal(rules: Spider, rng: np.random.Generator) -> Start:
    deck = rules.deck
    return every_card(rules, rules.lay_out(tuple(deck[n] for n in rng.permutation(len(deck)))))


def turning_points(games: Sequence[SelfPlay], count: int, rng: np.random.Generator) -> list[Start]:
    """Sample tables from the games, favouring those after which the win chance changed most.

    Each table's hidden cards are reshuffled. Training needs such tables because, with few suits,
    most games are never in doubt and teach very little.
    """
    swings = np.concatenate(
        [np.diff(sigmoid(game.tables["rating"]), append=game.won) ** 2 for game in games]
    )
    tables = np.concatenate([game.tables for game in games])
    return [reshuffled(each, rng) for each in rng.choice(tables, count, p=swings / swings.sum())]


def played(player: SelfPlayer, starts: Sequence[Start], rng: np.random.Generator) -> list[SelfPlay]:
    return [player.play(start, int(rng.integers(1 << 31))) for start in starts]


def learn(suits: int) -> None:
    recipe, rules, rng = RECIPES[suits], Spider(suits), np.random.default_rng([0, suits])
    network = networks_for(recipe.after)[0] if recipe.after else new_network()
    remembered: list[SelfPlay] = []
    for number in range(1, ROUNDS + 1):
        player = SelfPlayer(
            HINT[suits], np.array([network]), PENALTIES[suits], recipe.widths, STRAYING
        )
        games = fresh = played(player, [random_deal(rules, rng) for _ in range(recipe.games)], rng)
        for _ in range(recipe.replays):
            games = games + played(player, turning_points(games, recipe.games, rng), rng)
        # Drop the saved tables: they take much memory, and only this round's replays needed them.
        remembered += [game._replace(tables=game.tables[:0].copy()) for game in games]
        if number == 1:
            learner = Learner(network, games)
        # λ starts high: games' results are noisy, but are better targets than untrained ratings.
        learner.train(remembered, RATE, HINDSIGHT + (1 - HINDSIGHT) / (2 * number))
        network = learner.network()
        print(f"Round {number}: {np.mean([game.won for game in fresh]):.1%} won", flush=True)
    members = [_trained(learner, remembered, LAST_PASSES)]
    # The other networks learn from the same games. Different initial weights give them different
    # errors, which averaging reduces.
    for seed in range(1, recipe.members):
        another = Learner(new_network(seed), remembered, seed)
        members.append(_trained(another, remembered, MEMBER_PASSES))
    save(suits, np.array(members))


def _trained(
    learner: Learner, games: Sequence[SelfPlay], passes: Sequence[tuple[float, float]]
) -> Record:
    """Train for one pass at each (learning rate, λ) in `passes`, and return the network."""
    for rate, hindsight in passes:
        learner.train(games, rate, hindsight)
    return learner.network()


def hinted_games(suits: int) -> list[TimedGame]:
    first = FIRST_CALIBRATION_DEAL
    numbers = range(first, first + RECIPES[suits].calibration_games)
    return [follow(Spider(suits), VARIANTS[f"spider-{suits}"].deal(each)) for each in numbers]


def calibrate(suits: int, games: Sequence[TimedGame]) -> None:
    """Fit the mapping from a network's rating to Hint's real win chance, and save it.

    The fit is a logistic regression whose slope and intercept are linear in the deals left.
    """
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
    networks = networks_for(suits).copy()
    networks["slope"] = fit[0] + fit[1] * np.arange(STAGES)
    networks["shift"] = fit[2] + fit[3] * np.arange(STAGES)
    save(suits, networks)
    print(f"Slopes {networks['slope'][0].round(2)}, shifts {networks['shift'][0].round(2)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--suits", type=int, nargs="+", choices=RECIPES, default=list(RECIPES))
    parser.add_argument("--only", choices=["learn", "calibrate"])
    options = parser.parse_args()
    for suits in options.suits:
        if options.only != "calibrate":
            learn(suits)
        if options.only != "learn":
            calibrate(suits, hinted_games(suits))


if __name__ == "__main__":
    main()
