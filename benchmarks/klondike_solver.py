"""Measure Klondike's solver, with a second for each numbered deal, and then its Hint."""

import argparse
import statistics
import time
from collections import Counter

from engine.advice import Advice
from engine.controls.autoplay import with_auto_moves
from engine.games.catalog import VARIANTS, Variant
from engine.games.klondike import Klondike
from engine.position import Position
from engine.rules import Rules, play_all, wins
from engine.solve.answer import Answer, Budget, Result
from engine.solve.one_deck.klondike import search
from engine.solve.solver import plan

SECONDS = 1.0
EFFORT = 1000


def timed_search(rules: Klondike, position: Position) -> tuple[Answer, float]:
    start = time.thread_time()
    answer = search(rules, position, Budget(EFFORT, lambda: time.thread_time() > start + SECONDS))
    return answer, time.thread_time() - start


def measure_solver(draw: int, last: int) -> None:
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


def follow_hint(rules: Rules, position: Position, seconds: list[float]) -> int | None:
    """Play by Hint alone, with auto-move on. Return the moves in the win, or None for a loss.

    The CPU time of each plan is appended to `seconds`.
    """
    advice, played = Advice(), 0
    while not rules.is_won(position.table):
        if not advice.plan:
            start = time.thread_time()
            advice = Advice(plan=plan(rules, position.table))
            seconds.append(time.thread_time() - start)
        if not advice.plan:
            return None
        moves = with_auto_moves(rules, position, advice.hint)
        position, played = play_all(rules, position, moves), played + len(moves)
        advice = advice.after_moves(moves)
    return played


def measure_hint(variant: Variant, last: int) -> None:
    rules = variant.rules()
    plan(rules, variant.deal(1).table)
    seconds: list[float] = []
    games = [follow_hint(rules, variant.deal(number), seconds) for number in range(1, last + 1)]
    won = [moves for moves in games if moves]
    print(
        f"  Hint alone won {len(won)} of {last}, in a median of {statistics.median(won):.0f} "
        f"moves; ms a plan: mean {1000 * statistics.fmean(seconds):.2f}, "
        f"most {1000 * max(seconds):.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    last = parser.parse_args().deals
    for draw in (1, 3):
        measure_solver(draw, last)
        measure_hint(VARIANTS[f"klondike-{draw}"], last)


if __name__ == "__main__":
    main()
