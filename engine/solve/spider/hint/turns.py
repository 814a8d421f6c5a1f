"""Finding the ways to turn a card over, with a beam that never looks past a new card."""

import numpy as np

from engine.solve.compiled import kernel, subroutine
from engine.solve.spider.beam import OFFER, Beam, new_beam, offer_moves, take_offers, total_cost
from engine.solve.spider.layout import ROOT, UNSEEN, WIDTH, WORST, Record, Tree
from engine.solve.spider.moves import MOST_MOVES, PLAIN, unpack
from engine.solve.spider.tree import is_trapped

LONGEST_LINE = 40
MOST_STEPS = 1_100_000
"""The step limit for one of Hint's searches, which takes about 45 ms.

Without it, a table with several empty columns would take twenty times as long.
"""
TURNS_PER_WIDTH = 200
"""How many card-turning moves the shortlist has room for, per unit of the main beam's width."""


def new_shortlist(size: int, width: int) -> Beam:
    """Return a beam that collects the card-turning moves found by a search of the given `width`.

    Only the best `size` of them are added to the tree.
    """
    offers = np.empty(width * TURNS_PER_WIDTH + 2 * MOST_MOVES, OFFER)
    return new_beam(size, PLAIN, seed=0)._replace(offers=offers)


@subroutine
def new_cards(tree: Tree, node: Record) -> int:
    """How many columns end with a card that has yet to be seen."""
    count = 0
    for slot in range(WIDTH):
        count += tree.stacks[node.columns[slot]].end == UNSEEN
    return count


@subroutine
def put_turns_aside(tree: Tree, beam: Beam, shortlist: Beam, first: int) -> None:
    """Move the candidates that uncover a face-down card from `beam` to `shortlist`.

    Only those from index `first` on are looked at. Turning a card scores so well that these would
    otherwise crowd out the lines that tidy up first.
    """
    last, beam.state.offers = beam.state.offers, first
    for index in range(first, last):
        entry = beam.offers[index]
        node, (source, _, size) = tree.nodes[entry.parent], unpack(entry.move)
        stack, to = tree.stacks[node.columns[source]], beam
        if stack.down > 0 and stack.height - size == stack.down:
            entry.score += node.depth * tree.prices.delay
            to = shortlist
        if to.state.offers < len(to.offers):
            to.offers[to.state.offers] = entry
            to.state.offers += 1
            to.state.best = min(to.state.best, entry.score)


@kernel
def find_turns(tree: Tree, beam: Beam, shortlist: Beam) -> bool:
    """Run a beam search from the root, and return whether it found a way to turn a card over."""
    beam.seen.fill(0)
    shortlist.seen.fill(0)
    best, stale, level, done = WORST, 0, ROOT, False
    stop_at = tree.tally.steps - MOST_STEPS
    while not done:
        after, stale = tree.tally.nodes, stale + 1
        for index in range(level, after):
            node, first, lowest = tree.nodes[index], beam.state.offers, beam.state.best
            # A build can turn a card too, so such a node may be in the beam itself.
            if is_trapped(tree, node) or new_cards(tree, node):
                continue
            if total_cost(tree, node) < best:
                best, stale = total_cost(tree, node), 0
            if first + MOST_MOVES <= len(beam.offers):
                offer_moves(tree, beam, index, beam.scope)
                beam.state.best = lowest
                put_turns_aside(tree, beam, shortlist, first)
        too_long = tree.nodes[after - 1].depth + 1 == LONGEST_LINE or tree.tally.steps < stop_at
        done = level == after or stale >= tree.prices.patience or too_long
        take_offers(tree, shortlist if done else beam, 1)
        level = after
    beam.state.offers, beam.state.best = 0, WORST
    for index in range(tree.tally.nodes):
        if new_cards(tree, tree.nodes[index]) and not is_trapped(tree, tree.nodes[index]):
            return True
    return False
