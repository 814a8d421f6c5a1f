"""The fair hint: one stage of the beam search, over the face-up cards alone."""

import numpy as np

from engine.piles import DEAL, Moves
from engine.position import Position
from engine.solve.answer import Budget
from engine.solve.spider.beam import new_beam, play_stage
from engine.solve.spider.layout import ROOT, WIDTH
from engine.solve.spider.moves import PLAIN
from engine.solve.spider.schedule import search
from engine.solve.spider.translate import face_up_cards, line_to, new_tree, read_line
from engine.solve.spider.weights import HINT, Weights
from engine.spider import Spider
from engine.stuck import shows_a_new_card
from engine.table import Table


def plan(rules: Spider, table: Table, weights: Weights = HINT, width: int = 64) -> Moves:
    if rules.may_finish(table):
        answer = search(rules, Position(table, ((),) * WIDTH), Budget(20))
        if answer.moves:
            return answer.moves
    tree = new_tree(face_up_cards(rules, table), weights, width * 250)
    dealt = play_stage(tree, new_beam(width, PLAIN, 0), ROOT)
    nodes = tree.nodes[:dealt]
    worth = nodes["cost"] + tree.prices["empty"][nodes["empty"]]
    if table.stock and not rules.relaxed:
        worth[nodes["cards"] < WIDTH] = 30000
    moves, reveals = until_new_card(rules, table, read_line(line_to(tree, int(np.argmin(worth)))))
    if reveals or not table.stock:
        return moves
    last = min(dealt, int(tree.tally["nodes"]) - 1)
    moves, reveals = until_new_card(rules, table, read_line(line_to(tree, last)))
    return moves if reveals else ()


def until_new_card(rules: Spider, table: Table, moves: Moves) -> tuple[Moves, bool]:
    for played, move in enumerate(moves, 1):
        if move == DEAL or shows_a_new_card(table := rules.foresee(table, move)):
            return moves[:played], True
    return moves, False
