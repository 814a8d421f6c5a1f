"""`spiderbot puzzles`: generate Spider puzzles and print them."""

import random
from itertools import islice

from bot.render.text import table_text
from bot.screens.puzzles import puzzle_scene
from engine.games.catalog import Variant
from engine.notation import write_moves
from engine.puzzles.generator import assortment
from engine.puzzles.notation import write_puzzle
from engine.puzzles.puzzle import Puzzle


def puzzles(variant: Variant, how_many: int, as_json: bool) -> None:
    fresh = islice(assortment(variant, random.Random()), how_many)
    for number, puzzle in enumerate(fresh, 1):
        print(write_puzzle(puzzle) if as_json else _words(variant, number, puzzle), flush=True)


def _words(variant: Variant, number: int, puzzle: Puzzle) -> str:
    table = table_text(puzzle_scene(puzzle)).replace("```", "").strip("\n")
    heading = f"Puzzle {number} · {variant.title} · grade {puzzle.grade}"
    return f"{heading}\n{table}\nAnswer: {write_moves(puzzle.answer)}\n"
