"""Playing moves and puzzles with the page's buttons and lists."""

import json
import subprocess

from bot.render.words import plain_suits
from engine.controls.taps import choices
from engine.explain.recap import name_move
from engine.notation import read_moves
from engine.piles import DEAL
from engine.puzzles.attempt import Attempt
from engine.puzzles.notation import read_puzzle
from engine.puzzles.puzzle import RULES
from tests.browser.process import ROOT, WITH_MOVABLE_CLOCK


def solution(variant, deal):
    solve = [*WITH_MOVABLE_CLOCK, "solve", variant, str(deal), "--json"]
    solved = json.loads(subprocess.check_output(solve, cwd=ROOT, input=b""))
    return read_moves(" ".join(solved["moves"]))


def play(demo, table, taps, move):
    """By its button if it has one, or else from Other moves, or else by hand."""
    if move == DEAL:
        demo.press("Deal")
    elif move.source in taps and taps[move.source].move == move:
        demo.press(move.source.label)
    elif _label(table, move) in demo.open_list():
        demo.pick(_label(table, move))
    else:
        _pick_by_hand(demo, table, move)


def play_by_hand(demo, table, move):
    demo.open_list()
    _pick_by_hand(demo, table, move)


def solve_puzzle(demo):
    """The one that was last served. Its last move is picked by hand, unless that is a deal."""
    ((text,),) = demo.sql("SELECT puzzle FROM puzzles ORDER BY id DESC LIMIT 1")
    puzzle = read_puzzle(text)
    for made, move in enumerate(puzzle.answer):
        table = Attempt(puzzle, puzzle.answer[:made]).table
        if made == len(puzzle.answer) - 1 and move != DEAL:
            play_by_hand(demo, table, move)
        else:
            play(demo, table, choices(RULES, table).taps, move)


def start_clock(demo):
    """Go past the welcome that a newcomer may be given before a ranked game."""
    if demo.button("Start").count():
        demo.press("Start")


def _pick_by_hand(demo, table, move):
    demo.pick("Pick by hand")
    demo.choose(f"{move.source.title}:")
    if _label(table, move) not in demo.open_list():
        demo.pick(f"To {move.target},")
        demo.open_list()
    demo.pick(_label(table, move))


def _label(table, move):
    return plain_suits(str(name_move(table, move)))
