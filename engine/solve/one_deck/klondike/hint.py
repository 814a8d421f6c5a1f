"""Klondike's hint: the cheapest way to turn a card over, from what the player has seen."""

from engine.games.klondike import COLUMNS, Klondike
from engine.piles import DRAW, Moves
from engine.position import Position
from engine.solve.answer import Budget
from engine.solve.one_deck.attempts import try_in_turn
from engine.solve.one_deck.klondike.best_first import attempt, problem
from engine.solve.one_deck.klondike.choices import Thoroughness
from engine.solve.one_deck.klondike.pricing import HINT, KlondikeWeights, prices
from engine.solve.one_deck.klondike.schedule import search
from engine.solve.one_deck.klondike.state import read_table
from engine.solve.one_deck.klondike.write_out import write_out
from engine.table import Table

BUDGET = Budget(40)


def plan(rules: Klondike, table: Table) -> Moves:
    return plan_by(HINT[rules.draw], rules, table)


def plan_by(weights: KlondikeWeights, rules: Klondike, table: Table) -> Moves:
    """Return Hint's moves for a table, as chosen with the given weights.

    Every plan shows a new card, wins, or has only safe moves, so following plans never loops.
    """
    seen = Position(table, ((),) * COLUMNS, table.seen_stock)
    stock_is_seen = len(seen.stock) == table.stock
    if stock_is_seen and not table.face_down():
        moves = search(rules, seen, BUDGET).moves
    else:
        moves = write_out(rules, seen, _line_to_a_new_card(weights, rules, seen), auto_move=True)
    moves = moves or write_out(rules, seen, [], auto_move=True)
    return moves or (() if stock_is_seen else (DRAW,))


def _line_to_a_new_card(weights: KlondikeWeights, rules: Klondike, seen: Position) -> list[int]:
    deal, root = read_table(rules, seen)
    costs = prices(weights, seen)
    styles = (Thoroughness(thorough, patient=deal.draw == 1) for thorough in (False, True))
    return try_in_turn(problem(root), (attempt(deal, s, costs, None) for s in styles), BUDGET).line
