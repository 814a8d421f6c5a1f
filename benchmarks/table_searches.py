"""The searches within a click: how often Stuck is said, and what the worst tables cost.

Times are processor time, with every cache emptied first.
"""

import argparse
import statistics
import time
from collections.abc import Callable, Sequence

from engine.controls import stacks
from engine.controls.taps import choices
from engine.controls.tidy import can_tidy, tidy
from engine.games import klondike_stuck
from engine.games.catalog import VARIANTS, Variant
from engine.position import Position
from engine.rules import play_all
from engine.solve.answer import Budget, Result
from engine.solve.solver import plan, solve
from engine.table import Table
from tests.support.stacked import RULES, stacked


def timed(name: str, search: Callable[[Table], object], tables: Sequence[Table]) -> None:
    times = []
    for table in tables:
        for cached in (stacks._is_possible, stacks._cheapest, klondike_stuck._search):
            cached.cache_clear()
        start = time.thread_time()
        search(table)
        times.append(1000 * (time.thread_time() - start))
    print(f"  {name}: mean {statistics.fmean(times):.2f} ms, most {max(times):.1f} ms")


def dead_ends(variant: Variant, deals: int) -> None:
    """Follow Hint through each deal, and check every Stuck on the way against the solver."""
    rules = variant.rules()
    passed: list[Position] = []
    ends = []
    for number in range(1, deals + 1):
        passed.append(position := variant.deal(number))
        while not rules.is_won(position.table) and (moves := plan(rules, position.table)):
            passed.append(position := play_all(rules, position, moves))
        ends += [] if rules.is_won(position.table) else [position.table]
    stuck = [position for position in passed if rules.dead_end(position.table)]
    wrong = sum(solve(rules, each, Budget(200)).result is Result.WON for each in stuck)
    said = sum(bool(rules.dead_end(table)) for table in ends)
    print(f"{variant.key}: Stuck at {said} of {len(ends)} dead ends; {wrong} of {len(stuck)} won")
    timed("Stuck", rules.dead_end, [position.table for position in passed])


def crowded_tables(count: int) -> None:
    tables = [stacked(seed).table for seed in range(count)]
    print(f"{count:,} Spider tables full of mixed stacks:")
    timed("single moves", lambda table: choices(RULES, table), tables)
    timed(
        "with stack moves and Tidy's button",
        lambda table: (choices(RULES, table, compound=True), can_tidy(RULES, table)),
        tables,
    )
    timed("pressing Tidy", lambda table: tidy(RULES, table), tables)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    deals = parser.parse_args().deals
    for key in ("klondike-1", "klondike-3"):
        dead_ends(VARIANTS[key], deals)
    crowded_tables(5 * deals)


if __name__ == "__main__":
    main()
