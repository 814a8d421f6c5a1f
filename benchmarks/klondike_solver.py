"""The Klondike solver on numbered deals, with a second for each."""

import argparse
import statistics
import time
from collections import Counter

from engine.games.catalog import VARIANTS
from engine.games.klondike import Klondike
from engine.position import Position
from engine.rules import wins
from engine.solve.answer import Answer, Budget, Result
from engine.solve.one_deck.klondike import search

SECONDS = 1.0
EFFORT = 1000


def timed_search(rules: Klondike, position: Position) -> tuple[Answer, float]:
    start = time.thread_time()
    answer = search(rules, position, Budget(EFFORT, lambda: time.thread_time() > start + SECONDS))
    return answer, time.thread_time() - start


def measure(draw: int, last: int) -> None:
    rules, variant = Klondike(draw), VARIANTS[f"klondike-{draw}"]
    results: Counter[Result] = Counter()
    seconds, lengths = [], []
    timed_search(rules, variant.deal(1))
    for number in range(1, last + 1):
        position = variant.deal(number)
        (result, moves), taken = timed_search(rules, position)
        if result is Result.WON:
            if not wins(rules, position, moves):
                raise SystemExit(f"The solution to deal {number} does not win.")
            lengths.append(len(moves))
        results[result] += 1
        seconds.append(taken)
    print(f"{variant.key}: " + ", ".join(f"{results[result]} {result}" for result in Result))
    print(
        f"  ms: median {1000 * statistics.median(seconds):.1f}, "
        f"mean {1000 * statistics.fmean(seconds):.1f}, most {1000 * max(seconds):.0f}"
    )
    print(f"  moves: median {statistics.median(lengths):.0f}, most {max(lengths)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    last = parser.parse_args().deals
    for draw in (1, 3):
        measure(draw, last)


if __name__ == "__main__":
    main()
