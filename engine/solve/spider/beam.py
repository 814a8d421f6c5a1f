"""The beam search, a stage at a time. A stage runs from one deal to the next."""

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
# Offers are sorted into this many buckets, each for `1 << GRAIN` scores.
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
    state: Record
    offers: Records
    """Positions that might join the next level: scored, but not yet built."""
    buckets: NDArray[np.int32]
    """For each score, the first of a chain of offers."""
    seen: NDArray[np.int32]
    """Hashes of this stage's positions. A clash loses a position, so a beam proves nothing."""
    claims: NDArray[np.uint8]
    """How many positions of each outline this level has taken."""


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
    """Score each move of a position from the two columns that it changes."""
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
    """Chain each offer into the bucket for its score, and return the last bucket in use."""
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
def first_sight(beam: Beam, key: int) -> bool:
    """Note a position as seen. Where the table is crowded, an older one is forgotten."""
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
    """Build the best new offers, putting variety first: `quota` of each outline, then the rest."""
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
                if beam.claims[outline] >= limit or not first_sight(beam, entry.hash):
                    continue
                if room == 0 or is_spent(tree):
                    return
                beam.claims[outline] += 1
                grow(tree, entry.parent, entry.move)
                room -= 1


@subroutine
def worth(tree: Tree, node: Record) -> int:
    prices = tree.prices
    return int(node.cost + prices.empty[node.empty] + (node.next_deal * prices.foresight >> 4))


@subroutine
def spread(tree: Tree, beam: Beam, level: int, scope: int) -> None:
    """Grow level after level from the nodes at `level` on, until the best stops improving."""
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
            if worth(tree, node) < best:
                best, stale = worth(tree, node), 0
            offer_moves(tree, beam, index, scope)
        take_offers(tree, beam, 1)
        level = after


@subroutine
def shortlist(tree: Tree, beam: Beam, first: int, move: int) -> int:
    """Make a level of the stage's best positions: to `STAY` and be filled, or to `DEAL`."""
    level: int = tree.tally.nodes
    beam.state.salt = stir(beam.state.salt + 1)
    for index in range(level - 1, first - 1, -1):
        node = tree.nodes[index]
        if move == DEAL:
            wanted, score = can_deal(tree, node), node.cost + node.next_deal
        else:
            wanted, score = node.empty > 0 and not is_trapped(tree, node), worth(tree, node)
        if wanted and beam.state.offers < len(beam.offers):
            score += node.depth * tree.prices.move
            offer(tree, beam, index, move, score, node.hash, node.outline)
    take_offers(tree, beam, 2)
    return level


@subroutine
def disorder(stack: Record) -> int:
    """A rough yardstick for a column that, unlike its cost, is the same under any weights."""
    in_use = PER_COLUMN * (stack.height > 0) + PER_CARD * stack.height
    return int(in_use + PER_BREAK * stack.breaks + PER_FACE_DOWN * stack.down)


@subroutine
def note_closest(tree: Tree, first: int) -> None:
    """Find the last stage's nearest miss."""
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
    """Play on from the nodes at `first` on, and deal. Returns the next stage's first node."""
    beam.seen.fill(0)
    spread(tree, beam, first, beam.scope)
    if tree.nodes[first].deals == 0:
        note_closest(tree, first)
        return int(tree.tally.nodes)
    filling = shortlist(tree, beam, first, STAY)
    if filling < tree.tally.nodes:
        spread(tree, beam, filling, FILLS)
    return shortlist(tree, beam, first, DEAL)
