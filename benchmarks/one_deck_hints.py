"""A Klondike or FreeCell player who only follows Hint, with auto-move on and no undo."""

import argparse
import statistics
import time

from engine.advice import Advice
from engine.controls.autoplay import with_auto_moves
from engine.games.catalog import VARIANTS, Variant
from engine.position import Position
from engine.rules import Rules, play_all
from engine.solve.solver import plan


def follow(rules: Rules, position: Position, seconds: list[float]) -> int | None:
    """The number of moves to a win, or None once Hint has nothing to offer."""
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


def measure(variant: Variant, last: int) -> None:
    rules = variant.rules()
    plan(rules, variant.deal(1).table)
    seconds: list[float] = []
    games = [follow(rules, variant.deal(number), seconds) for number in range(1, last + 1)]
    won = [moves for moves in games if moves]
    print(
        f"{variant.key}: won {len(won)} of {last}, in a median of {statistics.median(won):.0f} "
        f"moves; ms a plan: mean {1000 * statistics.fmean(seconds):.2f}, "
        f"most {1000 * max(seconds):.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    last = parser.parse_args().deals
    for key in ("klondike-1", "klondike-3", "freecell"):
        measure(VARIANTS[key], last)


if __name__ == "__main__":
    main()
