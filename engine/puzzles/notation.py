"""A puzzle as JSON: what `spiderbot puzzles` prints, and the form in which one is saved."""

import json
from collections.abc import Iterable

from engine.cards import read_cards
from engine.notation import read_moves, write_move
from engine.puzzles.goal import Aim, Goal
from engine.puzzles.puzzle import Puzzle
from engine.table import Column, Table

FACE_DOWN = "##"


def write_puzzle(puzzle: Puzzle) -> str:
    aim, slot = puzzle.goal
    columns = [[FACE_DOWN] * down + [card.code for card in up] for down, up in puzzle.table.columns]
    return json.dumps(
        {
            "columns": columns,
            **({"stock": [card.code for card in puzzle.stock]} if puzzle.stock else {}),
            "goal": aim,
            **({"column": slot + 1} if aim is Aim.UNCOVER else {}),
            "moves": [write_move(move) for move in puzzle.answer],
            "grade": puzzle.grade,
        }
    )


def read_puzzle(text: str) -> Puzzle:
    fields = json.loads(text)
    stock = read_cards(" ".join(fields.get("stock", ())))
    return Puzzle(
        Table(read_columns(map(" ".join, fields["columns"])), len(stock)),
        Goal(Aim(fields["goal"]), fields.get("column", 1) - 1),
        read_moves(" ".join(fields["moves"])),
        fields["grade"],
        stock,
    )


def read_columns(columns: Iterable[str]) -> tuple[Column, ...]:
    """Parse columns that are each written like `## ## 9S 8H`, where `##` is a face-down card."""
    return tuple(
        Column(text.count(FACE_DOWN), read_cards(text.replace(FACE_DOWN, ""))) for text in columns
    )
