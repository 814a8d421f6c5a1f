"""A game or a line of moves as the steps of a `Study`."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from bot.model.saved_game import SavedGame
from bot.screens.screen import Block, Step
from bot.screens.status import legible
from bot.screens.table_view import scene_of, table_view
from engine.explain.line_of_play import LineOfPlay
from engine.explain.recap import name_move
from engine.language import say
from engine.piles import Moves
from engine.rules import Rules
from engine.table import Table

MOST_STEPS = 1000


def stride(played: LineOfPlay) -> int:
    """How many moves make one step. That is one, in all but a very long game."""
    return len(played.moves) // MOST_STEPS + 1


def step_at(played: LineOfPlay, position: int) -> int:
    """The first step that is not before a position."""
    return -(-position // stride(played))


def game_steps(saved: SavedGame, played: LineOfPlay) -> list[Step]:
    """From the deal to the last position, each as the player saw it."""
    rules, moves = saved.game.rules, played.moves
    tables = [each.table for each in accumulate(moves, rules.play, initial=saved.game.start)]
    steps = []
    for at in range(0, len(moves), stride(played)):
        words = str(name_move(tables[at], moves[at]))
        # Moves that were copied from an earlier game have no number.
        if number := played.numbers[at + 1]:
            words = say("**Move {number}:**", number=number) + f" {words}"
        steps.append(Step(replace(scene_of(rules, tables[at]), hint=moves[at]), words))
    end = say("The game is won.") if rules.is_won(tables[-1]) else say("The game ended here.")
    return [*steps, Step(scene_of(rules, tables[-1]), end)]


def line_steps(rules: Rules, tables: Sequence[Table], moves: Moves) -> list[Step]:
    """The table before each of the moves."""
    steps = []
    for number, (table, move) in enumerate(zip(tables, moves, strict=False), 1):
        place = say("**Move {number} of {total}:**", number=number, total=len(moves))
        scene = replace(scene_of(rules, table), hint=move)
        steps.append(Step(scene, f"{place} {name_move(table, move)}"))
    return steps


def still_of(step: Step, *, as_text: bool) -> list[Block]:
    return [legible(step.words), table_view(step.scene, as_text=as_text)]
