"""How long finding a solvable deal takes, with its solution replayed under the rules."""

import statistics
import time
from random import SystemRandom

from bot.usecases.deals import numbered_deal
from engine.games.catalog import VARIANTS, Options
from engine.solve.solver import warm_up

DEALS = 500


def main() -> None:
    warm_up()
    print("variant     median ms  95th percentile  slowest")
    for key, variant in VARIANTS.items():
        times = []
        for _ in range(DEALS):
            start = time.thread_time()
            numbered_deal(SystemRandom(), variant, Options())
            times.append(1000 * (time.thread_time() - start))
        high = statistics.quantiles(times, n=20)[-1]
        print(f"{key:11}{statistics.median(times):10.1f}{high:17.1f}{max(times):9.1f}")


if __name__ == "__main__":
    main()
