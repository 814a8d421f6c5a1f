"""What a Spider search costs when it uses its whole budget: loading, time and memory."""

import resource
import time
from itertools import pairwise

from engine.games.catalog import VARIANTS
from engine.games.spider import Spider
from engine.solve.answer import Budget
from engine.solve.spider import plan, search

UNSOLVED_DEAL = 14934


def peak_mib() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main() -> None:
    rules, deal = Spider(4), VARIANTS["spider-4"].deal
    began = time.process_time()
    search(rules, deal(1), Budget(100))
    plan(rules, deal(1).table)
    loaded = peak_mib()
    print(f"Kernels compiled or loaded in {time.process_time() - began:.2f} s; {loaded:.0f} MiB")
    for effort in (2, 3, 10, 50, 200, 1000, 2000, 10_000):
        polls = [time.process_time()]

        def expired(polls: list[float] = polls) -> bool:
            polls.append(time.process_time())
            return False

        search(rules, deal(UNSOLVED_DEAL), Budget(effort, expired))
        expired()
        wait = max(later - earlier for earlier, later in pairwise(polls))
        print(
            f"Effort {effort}: {(polls[-1] - polls[0]) * 1000:.1f} ms, "
            f"at most {wait * 1000:.0f} ms between polls, {peak_mib() - loaded:.0f} MiB more"
        )


if __name__ == "__main__":
    main()
