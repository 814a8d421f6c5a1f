"""Play Spider by Hint alone, and measure its win rate, its speed and its win chance's accuracy."""

import argparse
from collections.abc import Sequence

import numpy as np

from engine.games.catalog import VARIANTS
from engine.games.spider import Spider
from engine.solve.spider.warm_up import warm_up
from training.hint_games import TimedGame, follow, report_play


def report_chances(games: Sequence[TimedGame]) -> None:
    """Print the predicted win chance beside the real win rate, in bands of ten points.

    The standard error is taken over games, because all the plans of one game share its result.
    """
    for tenth in range(10):
        chances = [
            [c for each in game.plans if min(int(10 * (c := each.forecast.chance)), 9) == tenth]
            for game in games
        ]
        if not (count := sum(map(len, chances))):
            continue
        said = sum(map(sum, chances)) / count
        won = sum(game.won * len(own) for game, own in zip(games, chances, strict=True)) / count
        misses = [(game.won - won) * len(own) for game, own in zip(games, chances, strict=True)]
        print(
            f"  {10 * tenth:2}–{10 * tenth + 10}%: said {said:.1%}, won {won:.1%}, "
            f"off by {100 * (said - won):+.1f} ± {100 * np.linalg.norm(misses) / count:.1f} "
            f"({count:,} plans in {sum(map(bool, chances)):,} games)"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--suits", type=int, nargs="+", choices=[1, 2, 4], default=[1, 2, 4])
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--games", type=int, default=40)
    args = parser.parse_args()
    warm_up()
    for suits in args.suits:
        variant, numbers = VARIANTS[f"spider-{suits}"], range(args.first, args.first + args.games)
        games = [follow(Spider(suits), variant.deal(number)) for number in numbers]
        print(variant.label)
        report_play(games)
        report_chances(games)


if __name__ == "__main__":
    main()
