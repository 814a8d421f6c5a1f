"""Plays Spider by following Hint alone, with no undo: its wins, its speed and its chances."""

import argparse
import gc
import time
from collections.abc import Sequence
from statistics import mean
from typing import NamedTuple

import numpy as np

from engine.games.catalog import VARIANTS
from engine.games.spider import Spider
from engine.position import Position
from engine.rules import play_all
from engine.solve.spider.hint.forecast import Forecast, forecast
from engine.solve.spider.warm_up import warm_up


class Planned(NamedTuple):
    stock: int
    forecast: Forecast
    milliseconds: float


class TimedGame(NamedTuple):
    won: bool
    plans: list[Planned]


def follow(rules: Spider, position: Position) -> TimedGame:
    # Otherwise a plan's time would include collections that go through every earlier game.
    gc.freeze()
    plans = []
    while not rules.is_won(position.table):
        began = time.process_time()
        found = forecast(rules, position.table)
        plans.append(Planned(position.table.stock, found, (time.process_time() - began) * 1000))
        if not found.plan:
            return TimedGame(False, plans)
        position = play_all(rules, position, found.plan)
    return TimedGame(True, plans)


def report_play(games: Sequence[TimedGame]) -> None:
    rate = mean(game.won for game in games)
    times = [each.milliseconds for game in games for each in game.plans]
    moves = [sum(len(each.forecast.plan) for each in game.plans) for game in games if game.won]
    lines = [len(each.forecast.plan) for game in games for each in game.plans[:-1]]
    print(
        f"  {rate:.1%} of {len(games):,} won, ± {100 * (rate * (1 - rate) / len(games)) ** 0.5:.1f}"
        f"; {np.mean(moves):.0f} moves a win\n"
        f"  {len(times):,} plans: mean {mean(times):.1f} ms, slowest {max(times):.0f} ms; "
        f"median {np.median(lines):.0f} moves, 95th percentile {np.percentile(lines, 95):.0f}"
    )


def report_chances(games: Sequence[TimedGame]) -> None:
    """One game's plans win or lose together, so the standard error is taken over games."""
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
