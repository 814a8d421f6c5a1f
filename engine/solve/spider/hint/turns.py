"""Finding the ways to turn a card over, with a beam that never looks past a new card."""

import numpy as np

from engine.solve.compiled import kernel, subroutine
from engine.solve.spider.beam import OFFER, Beam, new_beam, offer_moves, take_offers, worth
from engine.solve.spider.layout import ROOT, UNSEEN, WIDTH, WORST, Record, Tree
from engine.solve.spider.moves import MOST_MOVES, PLAIN, unpack
from engine.solve.spider.tree import is_trapped

LONGEST_LINE = 40
MOST_STEPS = 1_100_000
"""About 45 ms. With several empty columns, a wide beam would go on for twenty times as long."""
TURNS_PER_WIDTH = 200
"""About the most offers to turn a card that one place in the beam gives rise to."""


def new_shortlist(size: int, width: int) -> Beam:
    """Where a beam `width` wide puts aside its offers to turn a card. The best `size` are built."""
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
    """Move the offers from `first` on that uncover a face-down card to the shortlist.

    Turning a card scores so well that these would crowd out the lines that tidy up first.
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
    """Grow the tree from its root, and say whether it now holds a way to turn a card."""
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
            if worth(tree, node) < best:
                best, stale = worth(tree, node), 0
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
