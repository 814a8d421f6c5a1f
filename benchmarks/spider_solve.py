"""Measure the Spider solver on a range of numbered deals, and check each solution by replay."""

import argparse
import time
from statistics import mean, median
from typing import NamedTuple

from engine.games.catalog import VARIANTS
from engine.games.spider import Spider
from engine.position import Position
from engine.rules import wins
from engine.solve.answer import Budget
from engine.solve.spider import search


class Run(NamedTuple):
    seconds: float
    moves: int
    """The length of the solution, or 0 if none was found."""


def solve_one(rules: Spider, position: Position, effort: int) -> Run:
    began = time.process_time()
    answer = search(rules, position, Budget(effort))
    seconds = time.process_time() - began
    if answer.moves and not wins(rules, position, answer.moves):
        raise AssertionError("A solution does not win under the rules.")
    return Run(seconds, len(answer.moves))


def report(runs: dict[int, Run]) -> None:
    solved = [run for run in runs.values() if run.moves]
    times = sorted(run.seconds * 1000 for run in solved)
    print(
        f"{len(solved):,} of {len(runs):,} solved; over those, mean {mean(times):.2f} ms, "
        f"median {median(times):.2f} ms, 99th percentile {times[len(times) * 99 // 100]:.1f} ms, "
        f"median {median(run.moves for run in solved):.0f} moves"
    )
    for number, run in runs.items():
        if run.seconds > 1 or not run.moves:
            print(f"  deal {number}: {'won' if run.moves else 'not won'} in {run.seconds:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--suits", type=int, choices=[1, 2, 4], default=4)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--last", type=int, default=1000)
    parser.add_argument("--effort", type=int, default=60_000, help="roughly ms for each deal")
    args = parser.parse_args()
    rules, deal = Spider(args.suits), VARIANTS[f"spider-{args.suits}"].deal
    solve_one(rules, deal(1), 1000)
    numbers = range(args.first, args.last + 1)
    report({number: solve_one(rules, deal(number), args.effort) for number in numbers})


if __name__ == "__main__":
    main()
