"""Round trips to a won game: each deal played with single moves only, and with every control."""

import argparse
import math
import statistics

from benchmarks.thrifty_player import Player
from engine.games.catalog import VARIANTS, Variant


def measure(variant: Variant, deals: range) -> None:
    single, every = (
        [Player(variant.rules(), compound).play(variant.deal(number)) for number in deals]
        for compound in (False, True)
    )
    for name, results in (("single moves", single), ("every control", every)):
        won = [trips for trips in results if trips]
        print(
            f"{variant.key}, {name}: won {len(won)} of {len(deals)} ({len(won) / len(deals):.1%}), "
            f"in a mean of {statistics.fmean(won or [math.nan]):.1f} round trips"
        )
    changes = [100 * (bool(new) - bool(old)) for old, new in zip(single, every, strict=True)]
    error = statistics.stdev(changes) / math.sqrt(len(changes))
    print(
        f"  win rate {statistics.fmean(changes):+.1f} points, standard error {error:.1f}",
        flush=True,
    )


def main() -> None:
    keys = ["spider-2", "spider-4", "klondike-1", "klondike-3"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", metavar="VARIANT", default=keys)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--deals", type=int, default=10)
    options = parser.parse_args()
    for key in options.variants:
        measure(VARIANTS[key], range(options.first, options.first + options.deals))


if __name__ == "__main__":
    main()
