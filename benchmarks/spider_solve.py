"""Solves a range of Spider deals, replays every solution, and can race another solver.

A peer is a Python file with `solve((columns, face_down_counts, stock), seconds)`, where a card is
`suit * 16 + rank`. It returns a dict whose "moves" is None if it found no win.
"""

import argparse
import importlib
import sys
import time
from pathlib import Path
from statistics import mean, median
from types import ModuleType
from typing import NamedTuple

from engine.cards import Cards
from engine.catalog import VARIANTS
from engine.position import Position
from engine.rules import wins
from engine.solve.answer import Budget
from engine.solve.spider import search
from engine.spider import Spider

PEER_SECONDS = 10


class Run(NamedTuple):
    seconds: float
    moves: int
    """0 if no win was found."""


def run_ours(rules: Spider, position: Position, effort: int) -> Run:
    began = time.process_time()
    answer = search(rules, position, Budget(effort))
    seconds = time.process_time() - began
    if answer.moves and not wins(rules, position, answer.moves):
        raise AssertionError("A solution does not win under the rules.")
    return Run(seconds, len(answer.moves))


def run_peer(peer: ModuleType, position: Position) -> Run:
    def codes(cards: Cards) -> tuple[int, ...]:
        return tuple(card.suit * 16 + card.rank for card in cards)

    piles = list(zip(position.buried, position.table.columns, strict=True))
    columns = tuple(codes(buried + pile.up) for buried, pile in piles)
    layout = columns, tuple(pile.down for _, pile in piles), codes(position.stock)
    began = time.process_time()
    moves = peer.solve(layout, PEER_SECONDS)["moves"]
    return Run(time.process_time() - began, len(moves or ()))


def report(name: str, runs: dict[int, Run]) -> None:
    solved = [run for run in runs.values() if run.moves]
    times = sorted(run.seconds * 1000 for run in solved)
    print(
        f"{name}: {len(solved):,} of {len(runs):,} solved; over those, mean {mean(times):.2f} ms, "
        f"median {median(times):.2f} ms, 99th percentile {times[len(times) * 99 // 100]:.1f} ms, "
        f"median {median(run.moves for run in solved):.0f} moves"
    )
    for number, run in runs.items():
        if run.seconds > 1 or not run.moves:
            print(f"  deal {number}: {'won' if run.moves else 'not won'} in {run.seconds:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--suits", type=int, choices=[1, 2, 4], default=4)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--last", type=int, default=1000)
    parser.add_argument("--effort", type=int, default=60_000, help="about a millisecond each")
    parser.add_argument("--peer", type=Path)
    args = parser.parse_args()
    rules, deal = Spider(args.suits), VARIANTS[f"spider-{args.suits}"].deal
    run_ours(rules, deal(1), 1000)
    peer = None
    if args.peer:
        sys.path.append(str(args.peer.parent))
        peer = importlib.import_module(args.peer.stem)
        run_peer(peer, deal(1))

    ours, theirs = {}, {}
    for number in range(args.first, args.last + 1):
        position = deal(number)
        ours[number] = run_ours(rules, position, args.effort)
        if peer:
            theirs[number] = run_peer(peer, position)
    report("spiderbot", ours)
    if peer:
        report("peer", theirs)
        both = [number for number in ours if ours[number].moves and theirs[number].moves]
        ratio = sum(ours[n].seconds for n in both) / sum(theirs[n].seconds for n in both)
        print(f"On the {len(both):,} deals that both won, we took {ratio:.2f} of the peer's time.")


if __name__ == "__main__":
    main()
