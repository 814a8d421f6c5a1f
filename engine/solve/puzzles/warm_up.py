"""A warm-up that calls each puzzle kernel once, so that numba compiles it."""

import random

from engine.games.spider import Spider
from engine.puzzles.goal import Aim
from engine.solve.puzzles.board import MOST_MOVES
from engine.solve.puzzles.finder import Finder


def warm_up() -> None:
    finder = Finder(Spider(1).deck, Aim.EMPTY, random.Random(0))
    finder.new_game()
    finder.play_on(MOST_MOVES)
    finder.exchange()
    finder.answers(1, 1)
