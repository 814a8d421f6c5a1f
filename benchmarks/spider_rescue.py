"""Searches from the middle of Spider games, at the efforts of Finish, the coach and Rescue."""

import argparse
import random
import time
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from statistics import mean

from engine.catalog import VARIANTS
from engine.position import Position
from engine.rules import play_all, wins
from engine.solve.answer import Budget, Result
from engine.solve.spider import plan, search
from engine.spider import Spider

FINISH, COACH, RESCUE = 3, 50, 1000
SAMPLES_A_DEAL = 10


def along_solution(rules: Spider, start: Position) -> list[Position]:
    moves = search(rules, start, Budget(10_000)).moves
    return list(accumulate(moves, rules.play, initial=start))[:-1]


def along_hints(rules: Spider, position: Position) -> Iterator[Position]:
    while moves := plan(rules, position.table):
        position = play_all(rules, position, moves)
        yield position


def report(name: str, rules: Spider, positions: list[Position], effort: int) -> None:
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
    shares = ", ".join(f"{result} {results[result] / len(positions):.2%}" for result in Result)
    print(
        f"{name}, {len(positions):,} positions, within {effort} ms: {shares}; "
        f"mean {mean(times):.1f} ms, slowest {max(times):.0f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--suits", type=int, choices=[1, 2, 4], default=4)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--deals", type=int, default=500)
    args = parser.parse_args()
    rules, deal = Spider(args.suits), VARIANTS[f"spider-{args.suits}"].deal
    starts = [deal(number) for number in range(args.first, args.first + args.deals)]
    chance = random.Random(0)

    lines = [line for start in starts if (line := along_solution(rules, start))]
    winnable = [position for line in lines for position in chance.sample(line, SAMPLES_A_DEAL)]
    report("Along solutions", rules, winnable, RESCUE)
    report("Along solutions", rules, winnable, COACH)
    face_up = ([each for each in line if rules.may_finish(each.table)] for line in lines)
    report("Finish first possible", rules, [line[0] for line in face_up if line], FINISH)

    games = (list(along_hints(rules, start)) for start in starts[: len(starts) // 5])
    losses = [game for game in games if not rules.is_won(game[-1].table)]
    for deals in (0, 1) if losses else ():
        late = [[each for each in game if len(each.stock) == 10 * deals] for game in losses]
        firsts = [stage[0] for stage in late if stage]
        report(f"Games that Hint lost, {deals} deals left", rules, firsts, RESCUE)


if __name__ == "__main__":
    main()
