"""The fair hint: one stage of the beam search, over the face-up cards alone."""

import numpy as np

from engine.piles import Moves
from engine.position import Position
from engine.solve.answer import Budget, Result
from engine.solve.spider.beam import new_beam, play_stage
from engine.solve.spider.choice import choose
from engine.solve.spider.layout import ROOT, WIDTH
from engine.solve.spider.moves import SPLITS
from engine.solve.spider.schedule import search
from engine.solve.spider.translate import face_up_cards, line_to, new_tree, read_line
from engine.solve.spider.tuned import HINT
from engine.solve.spider.weights import price_list
from engine.spider import Spider
from engine.table import Table

BEAM_WIDTH = 200
NODES_PER_WIDTH = 250
"""More than a stage can have levels, so that there is always room left to deal."""
ENDGAME = Budget(15)

_PRICES = {suits: price_list(weights) for suits, weights in HINT.items()}


def plan(rules: Spider, table: Table) -> Moves:
    """Good moves, up to the first that turns a card over or deals."""
    if rules.may_finish(table):
        answer = search(rules, Position(table, ((),) * WIDTH), ENDGAME)
        if answer.result is not Result.UNKNOWN:
            return answer.moves
    start = face_up_cards(rules, table)
    tree = new_tree(start, _PRICES[rules.suits], BEAM_WIDTH * NODES_PER_WIDTH)
    dealt = play_stage(tree, new_beam(BEAM_WIDTH, SPLITS, seed=0), ROOT)
    return read_line(line_to(tree, choose(tree, np.empty(dealt, np.int64))))
