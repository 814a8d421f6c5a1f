"""Spider's beam search, which keeps only the best few positions after each move.

A *stage* is the play from one deal to the next, and a *level* is the positions kept after one more
move. An *offer* is a candidate for the next level. A position's *outline* is a hash of each
column's face-down count and breaks, and limiting the positions of one outline keeps a level varied.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.solve.compiled import kernel, subroutine
from engine.solve.spider.layout import DEAL, NOWHERE, STAY, WIDTH, WORST, Record, Records, Tree
from engine.solve.spider.moves import FILLS, MOST_MOVES, list_moves, unpack
from engine.solve.spider.stacks import lay, lift, link_cost, stir
from engine.solve.spider.tree import (
    can_deal,
    column_hash,
    column_outline,
    grow,
    is_spent,
    is_trapped,
)

MOST_LEVELS = 200
# Offers are bucket-sorted into `SCORES` buckets, each covering `1 << GRAIN` scores.
SCORES = 256
GRAIN = 2
PROBES = 4
LEVEL_STEPS = 10
EXPAND_STEPS = 3
# What counts towards a position's distance from a win.
PER_COLUMN, PER_BREAK, PER_FACE_DOWN, PER_CARD = 30, 10, 5, 3

OFFER = np.dtype(
    [
        ("hash", np.int64),
        ("parent", np.int32),
        ("next", np.int32),
        ("score", np.int32),
        ("move", np.int16),
        ("outline", np.int16),
    ]
)
STATE = np.dtype([("offers", np.int64), ("best", np.int64), ("salt", np.int64)])


class Beam(NamedTuple):
    width: int
    scope: int
    """Which moves the search tries: `PLAIN` or `SPLITS`."""
    state: Record
    offers: Records
    """The candidate positions for the next level, which are scored but not yet added to the tree.
    """
    buckets: NDArray[np.int32]
    """For each range of scores, the index of the first offer in a linked list."""
    seen: NDArray[np.int32]
    """A hash table of the positions seen in this stage.

    A hash collision drops a position, so a beam search cannot prove a loss.
    """
    claims: NDArray[np.uint8]
    """How many positions the current level has taken, for each outline hash."""


def new_beam(width: int, scope: int, seed: int) -> Beam:
    size = 1 << (width - 1).bit_length()
    state = np.array([(0, WORST, seed)], STATE)[0]
    offers = np.empty(width * 80 + 2 * MOST_MOVES, OFFER)
    seen = np.empty(size * 128, np.int32)
    claims = np.empty(min(size * 16, 1 << 16), np.uint8)
    return Beam(width, scope, state, offers, np.empty(SCORES, np.int32), seen, claims)


@subroutine
def offer(
    tree: Tree, beam: Beam, parent: int, move: int, score: int, key: int, outline: int
) -> None:
    state = beam.state
    entry = beam.offers[state.offers]
    state.offers += 1
    tree.tally.steps -= 1
    key = stir(key + state.salt)
    score += (key & 255) * tree.prices.noise >> 8
    entry.hash, entry.parent, entry.move = key, parent, move
    entry.score, entry.outline = score, outline
    state.best = min(state.best, score)


@subroutine
def offer_moves(tree: Tree, beam: Beam, parent: int, scope: int) -> None:
    """Score each move from node `parent`, and add it to the beam's candidates.

    The score is updated from the two columns that the move changes, without building the position.
    """
    node, prices, in_use = tree.nodes[parent], tree.prices, tree.tally.stacks
    tree.tally.steps -= EXPAND_STEPS
    foresight = 16 if scope == FILLS else prices.foresight
    for index in range(list_moves(tree, node, scope)):
        move = tree.moves[index]
        source, target, size = unpack(move)
        giver, taker = tree.stacks[node.columns[source]], tree.stacks[node.columns[target]]
        left = tree.stacks[lift(tree, node.columns[source], size)]
        made = tree.stacks[lay(tree, node.columns[target], giver.end, size)]
        cost, next_deal, empty = node.cost, node.next_deal, node.empty
        key, outline = node.hash, node.outline
        for slot, old, new in ((source, giver, left), (target, taker, made)):
            coming = tree.stock[node.deals, slot]
            cost += new.cost - old.cost
            next_deal += link_cost(prices, new, coming) - link_cost(prices, old, coming)
            empty += (new.height == 0) - (old.height == 0)
            key += column_hash(new, slot, node.deals) - column_hash(old, slot, node.deals)
            outline += column_outline(new, slot) - column_outline(old, slot)
        score = cost + (next_deal * foresight >> 4) + node.depth * prices.move
        if scope != FILLS:
            score += prices.empty[empty]
        offer(tree, beam, parent, move, score, key, outline)
        tree.tally.stacks = in_use


@subroutine
def sort_offers(beam: Beam) -> int:
    """Bucket-sort the beam's candidates by score, and return the last used bucket's index."""
    beam.buckets.fill(NOWHERE)
    worst = 0
    for index in range(beam.state.offers):
        entry = beam.offers[index]
        bucket = min((entry.score - beam.state.best) >> GRAIN, SCORES - 1)
        entry.next = beam.buckets[bucket]
        beam.buckets[bucket] = index
        worst = max(worst, bucket)
    return worst


@subroutine
def mark_seen(beam: Beam, key: int) -> bool:
    """Record a position's hash as seen, and return whether it is new.

    If the hash table is crowded there, an older entry is overwritten.
    """
    place, tag = key >> 8, key >> 32 | 1
    for _ in range(PROBES):
        place = (place + 1) & (len(beam.seen) - 1)
        if beam.seen[place] == tag:
            return False
        if beam.seen[place] == 0:
            break
    beam.seen[place] = tag
    return True


@subroutine
def take_offers(tree: Tree, beam: Beam, quota: int) -> None:
    """Add the best unseen candidates to the tree as the next level, up to the beam's width.

    For variety, it first takes at most `quota` with each outline, and then fills up with the rest.
    """
    worst = sort_offers(beam)
    beam.state.offers, beam.state.best = 0, WORST
    beam.claims.fill(0)
    room = beam.width
    tree.tally.steps -= LEVEL_STEPS
    for limit in (quota, 256):
        for bucket in range(worst + 1):
            index = beam.buckets[bucket]
            while index != NOWHERE:
                entry = beam.offers[index]
                index = entry.next
                outline = entry.outline & (len(beam.claims) - 1)
                if beam.claims[outline] >= limit or not mark_seen(beam, entry.hash):
                    continue
                if room == 0 or is_spent(tree):
                    return
                beam.claims[outline] += 1
                grow(tree, entry.parent, entry.move)
                room -= 1


@subroutine
def total_cost(tree: Tree, node: Record) -> int:
    """Return a position's cost, including its empty columns and the next deal. Lower is better."""
    prices = tree.prices
    return int(node.cost + prices.empty[node.empty] + (node.next_deal * prices.foresight >> 4))


@subroutine
def grow_levels(tree: Tree, beam: Beam, level: int, scope: int) -> None:
    """Run the beam search, move by move, until its best position stops improving.

    It starts from the nodes at index `level` and after.
    """
    best, stale = WORST, 0
    last_stage = tree.nodes[level].deals == 0
    patience = tree.prices.last_patience if last_stage else tree.prices.patience
    for _ in range(MOST_LEVELS):
        after = tree.tally.nodes
        if level == after or tree.tally.distance == 0 or (stale >= patience and scope != FILLS):
            return
        stale += 1
        for index in range(level, after):
            node = tree.nodes[index]
            if is_trapped(tree, node) or beam.state.offers + MOST_MOVES > len(beam.offers):
                continue
            if total_cost(tree, node) < best:
                best, stale = total_cost(tree, node), 0
            offer_moves(tree, beam, index, scope)
        take_offers(tree, beam, 1)
        level = after


@subroutine
def shortlist(tree: Tree, beam: Beam, first: int, move: int) -> int:
    """Add a level made from the stage's best positions, and return the index of its first node.

    With `move` as `DEAL`, it deals from the best positions that can deal. With `STAY`, it copies
    the best that have an empty column, so that those can be filled before dealing.
    """
    level: int = tree.tally.nodes
    beam.state.salt = stir(beam.state.salt + 1)
    for index in range(level - 1, first - 1, -1):
        node = tree.nodes[index]
        if move == DEAL:
            wanted, score = can_deal(tree, node), node.cost + node.next_deal
        else:
            wanted, score = node.empty > 0 and not is_trapped(tree, node), total_cost(tree, node)
        if wanted and beam.state.offers < len(beam.offers):
            score += node.depth * tree.prices.move
            offer(tree, beam, index, move, score, node.hash, node.outline)
    take_offers(tree, beam, 2)
    return level


@subroutine
def disorder(stack: Record) -> int:
    """Return a rough measure of how untidy a column is.

    Unlike a column's cost it does not depend on the weights, so different attempts can be compared.
    """
    in_use = PER_COLUMN * (stack.height > 0) + PER_CARD * stack.height
    return int(in_use + PER_BREAK * stack.breaks + PER_FACE_DOWN * stack.down)


@subroutine
def note_closest(tree: Tree, first: int) -> None:
    """Record in `tree.tally` which of the nodes from index `first` on is closest to a win."""
    if tree.tally.distance == 0:
        return
    for index in range(first, tree.tally.nodes):
        distance = 0
        for slot in range(WIDTH):
            distance += disorder(tree.stacks[tree.nodes[index].columns[slot]])
        if distance < tree.tally.distance:
            tree.tally.closest, tree.tally.distance = index, distance


@kernel
def play_stage(tree: Tree, beam: Beam, first: int) -> int:
    """Search from the nodes at index `first` and after up to the next deal, and make that deal.

    Returns the index of the next stage's first node, which is the node count if there is none.
    """
    beam.seen.fill(0)
    grow_levels(tree, beam, first, beam.scope)
    if tree.nodes[first].deals == 0:
        note_closest(tree, first)
        return int(tree.tally.nodes)
    filling = shortlist(tree, beam, first, STAY)
    if filling < tree.tally.nodes:
        grow_levels(tree, beam, filling, FILLS)
    return shortlist(tree, beam, first, DEAL)
