"""Playing Spider by the real Hint alone, which calibrates the win chance and measures Hint."""

import gc
import time
from collections.abc import Sequence
from statistics import mean
from typing import NamedTuple

import numpy as np

from engine.games.spider import Spider
from engine.position import Position
from engine.rules import play_all
from engine.solve.spider.hint.forecast import Forecast, forecast


class Planned(NamedTuple):
    """One call of Hint: the number of cards in the stock, Hint's answer and its CPU time."""

    stock: int
    forecast: Forecast
    milliseconds: float


class TimedGame(NamedTuple):
    won: bool
    plans: list[Planned]


def follow(rules: Spider, position: Position) -> TimedGame:
    """Play Hint's plans, without undo, until the game is won or Hint has no plan."""
    # Otherwise a plan's time would include garbage collections that scan every earlier game.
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
    """Print the games' win rate, and the time and length of their plans."""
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
