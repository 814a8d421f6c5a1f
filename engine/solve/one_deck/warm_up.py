"""A warm-up that calls each Klondike and FreeCell kernel once, so that numba compiles it."""

from engine.games.freecell import FreeCell
from engine.games.klondike import Klondike
from engine.solve.answer import Budget
from engine.solve.one_deck import freecell, klondike


def warm_up() -> None:
    draw_one, free_cell = Klondike(1), FreeCell()
    klondike.search(draw_one, draw_one.lay_out(draw_one.deck), Budget(1))
    freecell.search(free_cell, free_cell.lay_out(free_cell.deck), Budget(1))
