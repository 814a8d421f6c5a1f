"""Turns a finished game, or a line of moves, into the steps of a `Study`."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.model.saved_game import SavedGame
from bot.screens.screen import Block, Step
from bot.screens.status import legible
from bot.screens.table_view import scene_of, table_view
from engine.explain.line_of_play import LineOfPlay, Press
from engine.explain.recap import name_move
from engine.language import say, say_plural
from engine.piles import DRAW, Move, Moves
from engine.rules import Rules
from engine.table import Table
from engine.turns import Act

MOST_STEPS = 1000


def step_positions(played: LineOfPlay, needed: Iterable[int] = ()) -> list[int]:
    """The positions of a game that get a step: the start of each press, and the last position.

    In a very long game only some presses get one, but every position in `needed` does.
    """
    stride = len(played.presses) // MOST_STEPS + 1
    return sorted({*(each.start for each in played.presses[::stride]), *needed, len(played.moves)})


def step_at(positions: Sequence[int], position: int) -> int:
    """The index of the first step at or after a position. `positions` are those of the steps."""
    return bisect_left(positions, position)


def game_steps(saved: SavedGame, played: LineOfPlay, positions: Sequence[int]) -> list[Step]:
    """A step for each of `positions`, with its table and the press that was made there."""
    rules = saved.game.rules
    tables = saved.game.tables_along(saved.game.start, played.moves)
    steps = []
    for press in map(played.press_at, positions[:-1]):
        along = tables[press.start : press.end + 1]
        scene = replace(scene_of(rules, along[0]), hint=press.as_one_move(along) or press.moves[0])
        steps.append(
            Step(scene, f"{press_title(played, press)} {name_press(press, along)}".strip())
        )
    end = say("The game is won.") if rules.is_won(tables[-1]) else say("The game ended here.")
    return [*steps, Step(scene_of(rules, tables[-1]), end)]


def marked(step: Step, words: str, better: Move) -> Step:
    """A step shown as a mistake, with new words and an arrow for the better move."""
    # Where both begin with the same move, a second arrow would only hide the first.
    return step._replace(words=words, better=None if better == step.scene.hint else better)


def press_title(played: LineOfPlay, press: Press) -> str:
    """A heading with a press's move numbers. Empty for a move copied from an earlier game."""
    first, last = played.numbers[press.start + 1], played.numbers[press.end]
    if first != last:
        return say("**Moves {first} to {last}:**", first=first, last=last)
    return say("**Move {number}:**", number=first) if first else ""


def name_press(press: Press, tables: Sequence[Table]) -> str:
    """The name of a press, such as `8♥ 7♠ · 3 → 6, onto 9♠` or `Tidy`.

    `tables` holds the table before the press and after each of its moves.
    """
    buttons = {
        Act.TIDY: say("Tidy"),
        Act.RESCUE: say("Rescue"),
        Act.FINISH: say("Finish"),
        Act.AUTO: say("Auto-move"),
    }
    if move := press.as_one_move(tables):
        return str(name_move(tables[0], move))
    if press.act in buttons:
        return buttons[press.act]
    draws = press.moves.count(DRAW)
    if draws == len(press.moves):
        return say_plural("Draw {n} time", "Draw {n} times", draws)
    then = name_move(tables[draws], press.moves[draws])
    if draws == 1:
        return say("Draw, then {move}", move=then)
    return say_plural("Draw {n} time, then {move}", "Draw {n} times, then {move}", draws, move=then)


def line_steps(rules: Rules, tables: Sequence[Table], moves: Moves) -> list[Step]:
    """A step for each move of a line. `tables[n]` is the table before `moves[n]`."""
    steps = []
    for number, (table, move) in enumerate(zip(tables, moves, strict=False), 1):
        place = say("**Move {number} of {total}:**", number=number, total=len(moves))
        scene = replace(scene_of(rules, table), hint=move)
        steps.append(Step(scene, f"{place} {name_move(table, move)}"))
    return steps


def step_blocks(step: Step, *, as_text: bool) -> list[Block]:
    """One step as blocks for a Discord message: its words, then its table as a picture or text."""
    return [legible(step.words), table_view(step.scene, as_text=as_text)]
