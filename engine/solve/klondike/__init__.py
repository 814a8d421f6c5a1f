"""Klondike's solver and its hints."""

from collections.abc import Iterator

import numpy as np

from engine.cards import DECK, Cards
from engine.klondike import COLUMNS, Klondike
from engine.piles import DRAW, Moves
from engine.position import Position
from engine.solve.answer import Answer, Budget, Result
from engine.solve.attempts import Attempt, Puzzle, try_in_turn
from engine.solve.frontier import Frontier
from engine.solve.klondike.best_first import Prices, advance
from engine.solve.klondike.choices import Style
from engine.solve.klondike.pricing import Weights, prices
from engine.solve.klondike.state import KEY_WORDS, Deal, read_table
from engine.solve.klondike.write_out import write_out
from engine.table import Table

WORK_PER_EFFORT = 8000
HINT_EFFORT = 40
UNLIMITED = 1 << 30

SHORT = Weights(4, 4, 12, 4, 2, 14, 24, 2, 2, 6)
QUICK = Weights(1, 2, 12, 4, 2, 6, 24, 2, 2, 6)
HINT = Weights(1, 12, 8, 0, 24, 0, 0, 6, 0, 0)

_NOTHING_BURIED: tuple[Cards, ...] = ((),) * COLUMNS


def search(rules: Klondike, position: Position, budget: Budget) -> Answer:
    deal, root = read_table(rules, *position)
    puzzle = Puzzle(root, KEY_WORDS, WORK_PER_EFFORT)
    result, line, _ = try_in_turn(puzzle, _attempts(deal, position), budget)
    if result is not Result.WON:
        return Answer(result)
    moves = write_out(rules, *position, line, auto_move=True)
    return Answer(result, moves or write_out(rules, *position, line, auto_move=False) or ())


def plan(rules: Klondike, table: Table, weights: Weights = HINT) -> Moves:
    known = table, _NOTHING_BURIED, table.seen_stock
    deal, root = read_table(rules, *known)
    style = Style(thorough=False, patient=rules.draw == 1)
    if not deal.covering:
        weights = SHORT
    attempts = [attempt(deal, style, prices(weights, table, _NOTHING_BURIED), UNLIMITED)]
    puzzle = Puzzle(root, KEY_WORDS, WORK_PER_EFFORT)
    _, line, _ = try_in_turn(puzzle, attempts, Budget(HINT_EFFORT))
    moves = write_out(rules, *known, line, auto_move=True)
    return moves or ((DRAW,) if not deal.draw else ())


def attempt(deal: Deal, style: Style, prices: Prices, nodes: int) -> Attempt:
    notes = np.empty((2, len(DECK)), np.int64)

    def search_on(frontier: Frontier, most_work: int) -> int:
        return advance(frontier, deal, style, prices, notes, most_work)

    return Attempt(search_on, nodes, proves=style.thorough)


def _attempts(deal: Deal, position: Position) -> Iterator[Attempt]:
    table, buried, _ = position
    yield attempt(deal, Style(False, False), prices(SHORT, table, buried), 10_000)
    quick = prices(QUICK, table, buried)
    yield attempt(deal, Style(False, deal.draw == 1), quick, 50_000)
    yield attempt(deal, Style(True, deal.draw == 1), quick, UNLIMITED)
