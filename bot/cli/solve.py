"""`spiderbot solve`: solve deals with every card known, or play them by following Hint."""

import json
import statistics
import sys
import time
from collections import Counter, deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event
from typing import NamedTuple

from tqdm import tqdm

from bot.render.words import move_count
from engine.games.catalog import Variant
from engine.notation import write_move, write_moves
from engine.piles import Moves
from engine.solve.answer import Budget, Result
from engine.solve.chance import follow_hints
from engine.solve.solver import plan, solve

# A unit of effort takes only roughly a millisecond. Allowing three times as many lets the time
# limit be what ends the search.
EFFORT_A_SECOND = 3000
LOOK_AHEAD = 1000
STUCK = "stuck"


class Solved(NamedTuple):
    deal: int
    result: str
    moves: Moves
    seconds: float
    chances: tuple[float, ...] | None = None
    """The chances of winning that Hint estimated along the way. None unless played by Hint."""


def solve_deals(
    variant: Variant, numbers: range, as_json: bool, seconds: float, jobs: int, hints: bool
) -> None:
    # The first search loads or compiles the solvers, which must not count in a deal's time.
    solve(variant.rules(), variant.deal(1), Budget(100))
    if hints:
        plan(variant.rules(), variant.deal(1).table)
    results: Counter[str] = Counter()
    lengths, total = [], 0.0
    solved_deals = _in_order(variant, numbers, seconds, jobs, hints)
    for solved in tqdm(solved_deals, total=len(numbers), unit="deal", leave=False, disable=None):
        tqdm.write(_json(solved) if as_json else _words(solved, with_moves=len(numbers) == 1))
        results[solved.result] += 1
        total += solved.seconds
        if solved.result == Result.WON:
            lengths.append(len(solved.moves))
    if sys.stderr.isatty() or not as_json:
        possible = [Result.WON, STUCK] if hints else list(Result)
        summary = ", ".join(f"{results[result]:,} {result}" for result in possible)
        median = f", median {statistics.median(lengths):g} moves" if lengths else ""
        print(f"{summary}; {1000 * total / len(numbers):.1f} ms a deal{median}", file=sys.stderr)


def _in_order(
    variant: Variant, numbers: range, seconds: float, jobs: int, hints: bool
) -> Iterator[Solved]:
    interrupted = Event()

    def one(number: int) -> Solved:
        position, start = variant.deal(number), time.perf_counter()
        if hints:
            won, moves, chances = follow_hints(variant.rules(), position)
            result = Result.WON if won else STUCK
            return Solved(number, result, moves, time.perf_counter() - start, chances)
        budget = Budget(
            max(2, int(seconds * EFFORT_A_SECOND)),
            lambda: interrupted.is_set() or time.perf_counter() - start > seconds,
        )
        answer = solve(variant.rules(), position, budget)
        return Solved(number, answer.result, answer.moves, time.perf_counter() - start)

    pool = ThreadPoolExecutor(jobs)
    pending: deque[Future[Solved]] = deque()
    try:
        for number in numbers:
            pending.append(pool.submit(one, number))
            if len(pending) > LOOK_AHEAD:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        interrupted.set()
        pool.shutdown(cancel_futures=True)


def _json(solved: Solved) -> str:
    deal, result, moves, seconds, chances = solved
    written = [write_move(move) for move in moves]
    fields = {"deal": deal, "result": result, "moves": written, "seconds": round(seconds, 6)}
    if chances is not None:
        fields["chances"] = [round(chance, 4) for chance in chances]
    return json.dumps(fields)


def _words(solved: Solved, *, with_moves: bool) -> str:
    deal, result, moves, seconds, _ = solved
    length = f" {'after' if result == STUCK else 'in'} {move_count(len(moves))}" if moves else ""
    line = f"#{deal}: {result}{length} ({1000 * seconds:.1f} ms)"
    return f"{line}\n{write_moves(moves)}" if moves and with_moves else line
