"""Choosing the hint's line from a stage that was played over the face-up cards alone."""

import numpy as np
from numpy.typing import NDArray

from engine.cards import ACE
from engine.solve.compiled import kernel, subroutine
from engine.solve.spider.beam import worth
from engine.solve.spider.layout import RANK, ROOT, UNSEEN, WIDTH, WORST, Record, Tree
from engine.solve.spider.tree import is_trapped


@subroutine
def turns_a_card(tree: Tree, node: Record) -> bool:
    turns = False
    for slot in range(WIDTH):
        turns |= tree.stacks[node.columns[slot]].end == UNSEEN
    return turns


@subroutine
def variety(tree: Tree, node: Record) -> int:
    """How many ranks have an end card to go onto."""
    ranks = count = 0
    for slot in range(WIDTH):
        rank = tree.stacks[node.columns[slot]].end & RANK
        count += (rank > ACE) & (rank != UNSEEN) & (~ranks >> rank & 1)
        ranks |= 1 << rank
    return count


@subroutine
def find_prospects(tree: Tree, prospects: NDArray[np.int64]) -> None:
    """For each node, the worth of the best position that it leads to."""
    prospects.fill(WORST)
    for index in range(len(prospects) - 1, ROOT, -1):
        node = tree.nodes[index]
        if not is_trapped(tree, node):
            prospects[index] = min(prospects[index], worth(tree, node))
            prospects[node.parent] = min(prospects[node.parent], prospects[index])


@subroutine
def best_turn(tree: Tree, prospects: NDArray[np.int64]) -> int:
    """The best way to turn a first card: one that leads far, yet keeps the most options open."""
    prices, best, best_score = tree.prices, ROOT, WORST
    for index in range(ROOT + 1, len(prospects)):
        node = tree.nodes[index]
        first = turns_a_card(tree, node) and not turns_a_card(tree, tree.nodes[node.parent])
        if not first or is_trapped(tree, node):
            continue
        still_to_gain = worth(tree, node) - prospects[index]
        score = (
            prospects[index]
            - (still_to_gain * prices.commitment >> 4)
            + node.depth * prices.delay
            + node.empty * prices.spare
            + variety(tree, node) * prices.turn_variety
        )
        if score < best_score:
            best, best_score = index, score
    return best


@subroutine
def best_deal(tree: Tree, dealt: int) -> int:
    best, best_score = ROOT, WORST
    for index in range(dealt, tree.tally.nodes):
        before = tree.nodes[tree.nodes[index].parent]
        score = worth(tree, before) + variety(tree, before) * tree.prices.deal_variety
        if score < best_score:
            best, best_score = index, score
    return best


@subroutine
def tidiest(tree: Tree) -> int:
    """Only a strictly better position beats the root, so that plans cannot go round in a loop."""
    best = ROOT
    for index in range(tree.tally.nodes):
        if worth(tree, tree.nodes[index]) < worth(tree, tree.nodes[best]):
            best = index
    return best


@kernel
def choose(tree: Tree, prospects: NDArray[np.int64]) -> int:
    """The node to play towards: turn a card, or else deal, or else tidy up.

    `prospects` is room for one number for each node that comes before the deal.
    """
    find_prospects(tree, prospects)
    turn = best_turn(tree, prospects)
    if turn != ROOT:
        return turn
    return best_deal(tree, len(prospects)) if tree.nodes[ROOT].deals else tidiest(tree)
