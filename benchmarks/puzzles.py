"""How soon a puzzle reaches its player, how varied puzzles are, and what they cost others' moves.

It runs on one core, with a fresh database. Linux only.
"""

import argparse
import asyncio
import os
import random
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from bot.cli.startup import open_services, warm_up
from bot.discord_ui.chat import for_chat
from bot.screens.puzzles import puzzle_table
from bot.screens.table import table
from bot.store import puzzles as store
from bot.usecases import deals, play, puzzles
from bot.usecases.game_access import Click
from bot.usecases.services import Player, Services
from engine.games.catalog import SPIDER, VARIANTS, Variant
from engine.notation import read_moves
from engine.puzzles.attempt import Attempt
from engine.puzzles.generator import generate
from engine.puzzles.goal import Aim
from engine.puzzles.grades import GRADES
from engine.puzzles.puzzle import Puzzle
from engine.puzzles.rating import RATING_A_GRADE, PuzzleRecord

MOVES = 150
BETWEEN_MOVES = 0.02


def _spread(seconds: Sequence[float]) -> str:
    median, late = 1000 * np.percentile(seconds, [50, 95])
    return f"{median:5.0f} /{late:5.0f}"


async def _in_a_row(services: Services, variant: Variant, how_many: int) -> None:
    """One player spends a fifth of the run at each grade, and thinks until the shelf is full."""
    player = Player(variant.choice or 0, "Solver", None)
    waits: dict[int, list[float]] = defaultdict(list)
    served: list[Puzzle] = []
    for number in range(how_many):
        began = time.perf_counter()
        saved = await puzzles.next_puzzle(services, player, variant)
        await for_chat(services, puzzle_table(saved), player.id)
        served.append(saved.attempt.puzzle)
        waits[served[-1].grade].append(time.perf_counter() - began)
        click = puzzles.PuzzleClick(player.id, saved.id, saved.revision)
        await puzzles.change(services, click, Attempt.give_up)
        rating = RATING_A_GRADE + RATING_A_GRADE * len(GRADES) * (number + 1) // how_many
        async with services.database.write() as sql:
            await store.save_record(sql, player.id, PuzzleRecord(rating))
        await services.puzzles.stocked()
    print(f"{variant.key}  ", *(_spread(waits[grade]) for grade in GRADES))
    repeats = how_many - len({puzzle.table for puzzle in served})
    goals = Counter(puzzle.goal.aim.value for puzzle in served)
    grades = Counter(puzzle.grade for puzzle in served)
    lengths = Counter(len(puzzle.answer) for puzzle in served)
    slowest = 1000 * max(map(max, waits.values()))
    print(f"  {repeats} repeats in {how_many:,}; the slowest took {slowest:.0f} ms")
    for name, counts in (("goals", goals), ("grades", grades), ("moves", lengths)):
        print(
            f"  {name}:",
            ", ".join(f"{key} {n / how_many:.0%}" for key, n in sorted(counts.items())),
        )


def _making(variant: Variant, how_many: int) -> None:
    chance, row = random.Random(0), []
    for grade in GRADES:
        seconds = []
        for _ in range(how_many):
            began = time.thread_time()
            generate(variant, grade, chance.sample(list(Aim), len(Aim)), chance)
            seconds.append(time.thread_time() - began)
        row.append(_spread(seconds))
    print(f"{variant.key}  ", *row)


async def _moves(services: Services, player: Player) -> list[float]:
    """From the moment at which each click is due until its table is drawn."""
    saved = await deals.new_game(services, player, VARIANTS["spider-2"], 1)
    seconds = []
    for move in read_moves("2-3 " + "3-9 9-3 " * MOVES)[:MOVES]:
        due = time.perf_counter() + BETWEEN_MOVES
        await asyncio.sleep(BETWEEN_MOVES)
        saved = await play.move(services, Click(player, saved.at), move)
        await for_chat(services, table(saved), player.id)
        seconds.append(time.perf_counter() - due)
    return seconds


async def _beside_others(services: Services) -> None:
    async def hardest_without_pause() -> None:
        while True:
            await services.puzzles.take(1, SPIDER.variants[0], max(GRADES))

    print("alone                    ", _spread(await _moves(services, Player(10, "One", None))))
    making = asyncio.create_task(hardest_without_pause())
    print("while puzzles are made   ", _spread(await _moves(services, Player(11, "Two", None))))
    making.cancel()


async def main(variants: Sequence[Variant], how_many: int, made: int) -> None:
    warm_up()
    with tempfile.TemporaryDirectory() as folder:
        async with open_services(Path(folder) / "spiderbot.db") as services:
            print("From the request to the drawn puzzle, by grade: median / 95th percentile, ms")
            for variant in variants:
                await _in_a_row(services, variant, how_many)
            print("\nAnother player's move: median / 95th percentile, ms")
            await _beside_others(services)
    print("\nMaking one when the shelf has none, by grade: processor ms")
    for variant in variants:
        _making(variant, made)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--suits", type=int, nargs="+", choices=(1, 2, 4), default=(1, 2, 4))
    parser.add_argument("--count", type=int, default=45, help="puzzles in a row, at least 15")
    parser.add_argument("--made", type=int, default=10, help="of each grade, with no shelf")
    options = parser.parse_args()
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    chosen = [VARIANTS[f"spider-{suits}"] for suits in options.suits]
    asyncio.run(main(chosen, options.count, options.made))
