"""Searches from the middle of Spider games, at the efforts of Finish, the coach and Rescue."""

import argparse
import random
import time
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, count, islice
from statistics import mean

from engine.games.catalog import VARIANTS, Variant
from engine.position import Position
from engine.rules import Rules, play_all, wins
from engine.solve.answer import Budget, Result
from engine.solve.solver import plan, search, warm_up

FINISH, COACH, RESCUE = 3, 50, 1000
SAMPLES_A_DEAL = 10


def along_solution(rules: Rules, start: Position) -> list[Position]:
    moves = search(rules, start, Budget(10_000)).moves
    return list(accumulate(moves, rules.play, initial=start))[:-1]


def along_hints(rules: Rules, position: Position) -> Iterator[Position]:
    while moves := plan(rules, position.table):
        position = play_all(rules, position, moves)
        yield position


def report(name: str, rules: Rules, positions: list[Position], effort: int) -> None:
    results: Counter[Result] = Counter()
    times = []
    for position in positions:
        began = time.process_time()
        # The effort is only about a millisecond each, so the clock has the last word.
        deadline = began + effort / 1000
        answer = search(rules, position, Budget(effort))
        ended = time.process_time()
        if answer.moves and not wins(rules, position, answer.moves):
            raise AssertionError("A solution does not win under the rules.")
        results[answer.result if ended <= deadline else Result.UNKNOWN] += 1
        times.append((ended - began) * 1000)
    shares = ", ".join(f"{result} {results[result] / len(positions):.1%}" for result in Result)
    print(
        f"{name}, {len(positions):,} positions, within {effort} ms: {shares}; "
        f"mean {mean(times):.1f} ms, slowest {max(times):.0f} ms",
        flush=True,
    )


def winnable(variant: Variant, first: int, games: int) -> None:
    """Positions along the solver's own solutions. A loss proved among these is a false proof."""
    rules, chance = variant.rules(), random.Random(0)
    starts = map(variant.deal, range(first, first + games))
    lines = [line for start in starts if (line := along_solution(rules, start))]
    positions = [position for line in lines for position in chance.sample(line, SAMPLES_A_DEAL)]
    report("Along solutions", rules, positions, RESCUE)
    report("Along solutions", rules, positions, COACH)
    face_up = ([each for each in line if rules.may_finish(each.table)] for line in lines)
    report("Finish first possible", rules, [line[0] for line in face_up if line], FINISH)


def lost_by_hint(variant: Variant, first: int, games: int, deals_left: int) -> None:
    """Positions just after a deal, in games that Hint went on to lose."""
    rules = variant.rules()
    played = (list(along_hints(rules, variant.deal(number))) for number in count(first))
    losses = (game for game in played if not rules.is_won(game[-1].table))
    stages = ([each for each in game if len(each.stock) == 10 * deals_left] for game in losses)
    positions = list(islice((stage[0] for stage in stages if stage), games))
    report(f"Games that Hint lost, {deals_left} deals left", rules, positions, RESCUE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", choices=["winnable", "last-deal", "fourth-deal"])
    parser.add_argument("--suits", type=int, choices=[1, 2, 4], default=4)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--games", type=int, help="500 winnable ones, or 50 that Hint lost")
    args = parser.parse_args()
    variant = VARIANTS[f"spider-{args.suits}"]
    warm_up()
    if args.positions == "winnable":
        winnable(variant, args.first, args.games or 500)
    else:
        lost_by_hint(variant, args.first, args.games or 50, int(args.positions == "fourth-deal"))


if __name__ == "__main__":
    main()
