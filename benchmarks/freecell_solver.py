"""Compare our FreeCell solver with Freecell Solver, the "peer", on numbered deals.

This needs Debian's freecell-solver-bin. The peer runs with its preset `-l lg`.
"""

import argparse
import re
import resource
import statistics
import subprocess
import time
from collections.abc import Sequence

from tqdm import tqdm

from engine.cards import write_cards
from engine.games.catalog import VARIANTS
from engine.games.freecell import FreeCell
from engine.notation import Written, read_pile, resolve
from engine.piles import Moves
from engine.position import Position
from engine.rules import wins
from engine.solve.answer import Budget, Result
from engine.solve.one_deck.freecell import search

RULES = FreeCell()
BUDGET = Budget(1000)
LOST_DEALS = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)
PRESET = ("-l", "lg")

# A move as fc-solve prints it: source, target and, for a run into an empty column, its length in
# hexadecimal.
_PEER_MOVE = re.compile(r"\b([1-8a-d])([1-8a-dh])(?:v([0-9a-f]))?\b")

deal = VARIANTS["freecell"].deal


def peer_solution(position: Position) -> Moves:
    """Return the solution from `fc-solve`, checked under our rules, or no moves if it has none."""
    board = "".join(write_cards(up) + "\n" for _, up in position.table.columns)
    command = ["fc-solve", *PRESET, "-m", "-snx"]
    printed = subprocess.run(command, input=board, capture_output=True, text=True).stdout
    solution, verdict, _ = printed.partition("This game is solveable")
    moves = []
    for source, target, size in _PEER_MOVE.findall(solution if verdict else ""):
        written = Written(read_pile(source), read_pile(target.replace("h", "f")))
        if not position.table.cards(written.target):
            written = written._replace(size=int(size or "1", 16))
        moves.append(resolve(RULES, position.table, written))
        position = RULES.play(position, moves[-1])
    if verdict and not RULES.is_won(position.table):
        raise SystemExit("A solution from fc-solve does not win under our rules.")
    return tuple(moves)


def peer_seconds(last: int) -> float:
    """Return the peer's CPU time for deals 1 to `last`, solved in one process to omit start-ups."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    command = ["freecell-solver-range-parallel-solve", "1", str(last), str(last), *PRESET]
    subprocess.run(command, check=True, capture_output=True)
    return resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before


def prove_losses() -> None:
    for number in LOST_DEALS:
        start = time.thread_time()
        result, _ = search(RULES, deal(number), BUDGET)
        print(f"deal {number}: {result} in {1000 * (time.thread_time() - start):.0f} ms")


def compare(last: int) -> None:
    seconds, ours, theirs = [], [], []
    for number in tqdm(range(1, last + 1), disable=None):
        position = deal(number)
        start = time.thread_time()
        result, moves = search(RULES, position, BUDGET)
        seconds.append(time.thread_time() - start)
        peer = peer_solution(position)
        if result is Result.WON and not wins(RULES, position, moves):
            raise SystemExit(f"Our solution to deal {number} does not win.")
        if moves and peer:
            ours.append(_lengths(moves))
            theirs.append(_lengths(peer))
        else:
            print(f"deal {number}: ours {result}, fc-solve {'won' if peer else 'not won'}")
    print(f"\nBoth won {len(ours):,} of {last:,} deals; every solution replayed to a win.")
    print(f"Our slowest search took {1000 * max(seconds):.0f} ms.\n")
    print(f"{'mean':24}{'ours':>8}{'fc-solve':>10}{'ratio':>8}")
    _row("ms", [1000 * each for each in seconds], [1000 * peer_seconds(last) / last])
    for index, name in enumerate(("moves, a run as one", "cards carried")):
        _row(name, [each[index] for each in ours], [each[index] for each in theirs])


def _lengths(moves: Moves) -> tuple[int, int]:
    """Return the number of moves, and the total number of cards that they carry."""
    return len(moves), sum(move.size for move in moves)


def _row(name: str, ours: Sequence[float], theirs: Sequence[float]) -> None:
    our_mean, their_mean = statistics.fmean(ours), statistics.fmean(theirs)
    print(f"{name:24}{our_mean:8.2f}{their_mean:10.2f}{our_mean / their_mean:8.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=32_000)
    last = parser.parse_args().deals
    search(RULES, deal(1), BUDGET)
    prove_losses()
    compare(last)


if __name__ == "__main__":
    main()
