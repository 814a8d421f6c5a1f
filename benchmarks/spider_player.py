"""A compiled player who only follows Spider's hints: fast enough to tune them by."""

from collections.abc import Sequence

import numpy as np

from engine.solve.compiled import kernel, subroutine
from engine.solve.spider.beam import Beam, new_beam, play_stage
from engine.solve.spider.choice import choose
from engine.solve.spider.hint import NODES_PER_WIDTH
from engine.solve.spider.layout import (
    DEAL,
    FLOOR,
    MOST_CARDS,
    ROOT,
    UNSEEN,
    WIDTH,
    Numbers,
    Record,
    Tree,
)
from engine.solve.spider.moves import PLAIN
from engine.solve.spider.translate import Start, new_tree
from engine.solve.spider.tree import grow, plant, trace

BEAM_WIDTH = 12
MOST_MOVES = 5000


@subroutine
def look(game: Tree, node: Record, columns: Numbers) -> int:
    """Write the columns as the player sees them, and count the face-down cards."""
    at = buried = 0
    for slot in range(WIDTH):
        column = node.columns[slot]
        down, height = game.stacks[column].down, game.stacks[column].height
        columns[at], columns[at + 1] = down, height
        while column != FLOOR:
            stack = game.stacks[column]
            for up in range(stack.run):
                row = stack.height - 1 - up
                columns[at + 2 + row] = UNSEEN if row < down else stack.end + up
            column = stack.below
        at += 2 + height
        buried += down
    return buried


@kernel
def play(game: Tree, tree: Tree, beam: Beam) -> tuple[bool, int]:
    columns, line = np.empty(MOST_CARDS + 2 * WIDTH, np.int16), np.empty(MOST_MOVES, np.int16)
    now, buried_at_deals = ROOT, 0
    while True:
        node = game.nodes[now]
        buried = look(game, node, columns)
        buried_at_deals += buried * (node.move == DEAL)
        if buried == 0 and node.deals == 0:
            return True, buried_at_deals
        plant(tree, columns, node.deals, line[:0])
        goal = choose(tree, np.empty(play_stage(tree, beam, ROOT), np.int64))
        if goal == ROOT or now + tree.nodes[goal].depth >= MOST_MOVES:
            return False, buried_at_deals + buried * node.deals
        trace(tree, goal, line)
        for move in line[: tree.nodes[goal].depth]:
            now = grow(game, now, move)


def follow_hints(prices: Record, starts: Sequence[Start]) -> list[tuple[bool, int]]:
    """For each deal: whether every card came to show, and the face-down cards summed over deals."""
    blind = starts[0]._replace(stock=np.full_like(starts[0].stock, UNSEEN))
    tree = new_tree(blind, prices, BEAM_WIDTH * NODES_PER_WIDTH, steps=1 << 60)
    beam = new_beam(BEAM_WIDTH, PLAIN, seed=0)
    return [play(new_tree(start, prices, MOST_MOVES), tree, beam) for start in starts]
