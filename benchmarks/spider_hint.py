"""Plays Spider by following Hint alone, with no undo, and times each plan."""

import argparse
import time
from statistics import mean

from engine.catalog import VARIANTS
from engine.position import Position
from engine.rules import play_all
from engine.solve.answer import Budget
from engine.solve.spider import plan, search
from engine.spider import Spider


def follow(rules: Spider, position: Position, times: list[float]) -> bool:
    while not rules.is_won(position.table):
        began = time.process_time()
        moves = plan(rules, position.table)
        times.append((time.process_time() - began) * 1000)
        if not moves:
            return False
        position = play_all(rules, position, moves)
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--suits", type=int, nargs="+", choices=[1, 2, 4], default=[1, 2, 4])
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--games", type=int, default=1000)
    args = parser.parse_args()
    for suits in args.suits:
        rules, variant = Spider(suits), VARIANTS[f"spider-{suits}"]
        search(rules, variant.deal(1), Budget(1000))
        plan(rules, variant.deal(1).table)
        times: list[float] = []
        numbers = range(args.first, args.first + args.games)
        won = sum(follow(rules, variant.deal(number), times) for number in numbers)
        print(
            f"{variant.label}: {won:,} of {args.games:,} won ({won / args.games:.1%}); "
            f"{len(times):,} plans, mean {mean(times):.1f} ms, slowest {max(times):.0f} ms"
        )


if __name__ == "__main__":
    main()
