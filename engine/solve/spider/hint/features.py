"""Describing a position to the network, as counts of what a player would notice.

A *break* is a card that lies on any card but the next rank up. A *sequence* is the cards
between two breaks, whatever their suits. No count depends on which column or suit is which.
"""

import numpy as np

from engine.cards import ACE, KING
from engine.solve.compiled import subroutine
from engine.solve.spider.layout import MOST_CARDS, RANK, UNSEEN, WIDTH, Numbers, Record, Tree

SUITS = 4
SUIT_BITS = 4
SHARES = 32
"""The denominator of the features that give a fraction of the unseen cards."""

# What the first card of a sequence lies on.
ON_FLOOR, ON_HIDDEN, ON_CARD = range(3)

# The features of a position, each with the shape of its array. Wherever a count is used as an
# index, the last index stands for all larger counts too.
_COUNTS: dict[str, int | tuple[int, ...]] = {
    # Columns, by:
    "shape": (6, 5),  # face-down cards and breaks;
    "runs": (2, 8),  # whether any card is face down, and runs;
    "turning": 6,  # cards still face down under one that is about to turn;
    "end": KING,  # the rank of the end card;
    "run_head": KING,  # the rank that heads the end run;
    "sequence_head": (3, KING),  # what the end sequence lies on, and the rank that heads it;
    "base": (2, KING),  # whether any card is face down, and the first face-up rank.
    # Runs, by whether they are covered, and length.
    "length": (2, KING - 1),
    # Breaks, by the rank on top, the rank beneath, and how far apart these are.
    "over": KING,
    "under": KING,
    "gap": 7,
    # Cards, by rank:
    "off_suit": KING,  # on the next rank up in another suit;
    "depth": (3, KING),  # under so many breaks;
    "surplus": KING,  # beyond the number that show of the next rank up.
    # Suits, by how many of their ranks:
    "showing": KING + 1,  # show;
    "near": KING + 1,  # lie under one break at most;
    "joined": (2, KING),  # are part way down a run, for suits without and with every rank showing.
    # One-hot: the number of empty columns, and the number of builds made.
    "empty": 5,
    "builds": 8,
    # Totals.
    "face_down": (),
    "under_kings": (),  # Face-down cards in a column that shows a king.
    "breaks": (),
    "off_suits": (),
    "surpluses": (),
    # Four figures, first for any suit and then for the same suit: the end runs that can move, the
    # runs just under them that could move, the share of unseen cards that could take an end run,
    # and the share that could go onto one.
    "openings": (2, 4),
}
POSITION = np.dtype([(name, np.uint8, shape) for name, shape in _COUNTS.items()])
SITUATION = np.dtype(
    [
        ("deals", np.uint8, (2, 6)),  # One-hot, by whether the move deals and the deals left.
        ("gain", np.uint8),  # How much better the beam rates the second position than the first.
    ]
)
INPUTS = 2 * POSITION.itemsize + SITUATION.itemsize
"""The number of network inputs: a position, the best one reachable from it, and the situation."""

MASKS = np.dtype(
    [(name, np.int64) for name in ("showing", "near", "joined", "ends", "heads", "next_heads")]
)
"""The dtype of the scratch sets of cards used in counting. A set has one bit for each card."""

EACH_SUIT = sum(1 << (suit << SUIT_BITS) for suit in range(SUITS))
ONE_SUIT = (1 << (1 << SUIT_BITS)) - 1


@subroutine
def count_bits(bits: int) -> int:
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


@subroutine
def in_any_suit(cards: int) -> int:
    """Return the set of all cards, in any suit, that share a rank with one of `cards`."""
    return ((cards | cards >> 16 | cards >> 32 | cards >> 48) & ONE_SUIT) * EACH_SUIT


@subroutine
def count_run(stack: Record, breaks: int, covered: bool, counts: Record, masks: Record) -> None:
    cards = ((1 << stack.run) - 1) << stack.end
    masks.showing |= cards
    masks.near |= cards * (breaks <= 1)
    masks.joined |= cards & cards >> 1
    counts.length[int(covered), stack.run - 1] += 1
    for card in range(stack.end, stack.end + stack.run):
        counts.depth[min(breaks, 2), (card & RANK) - ACE] += 1


@subroutine
def count_column(tree: Tree, stack: Record, counts: Record, masks: Record) -> None:
    """Add one column's features to `counts` and `masks`, going run by run from its end card."""
    down, breaks, runs, king = stack.down, 0, 0, False
    while stack.height > 0 and stack.end != UNSEEN:
        under, head = tree.stacks[stack.below], stack.end + stack.run - 1
        rank, first = head & RANK, under.height == 0 or under.end == UNSEEN
        count_run(stack, breaks, runs > 0, counts, masks)
        king |= rank == KING
        if runs == 0:
            counts.end[(stack.end & RANK) - ACE] += 1
            counts.run_head[rank - ACE] += 1
            masks.ends |= 1 << stack.end
            masks.heads |= 1 << head
        elif runs == 1:
            masks.next_heads |= 1 << head
        runs += 1
        if not first and under.end & RANK == rank + 1:
            counts.off_suit[rank - ACE] += 1
            counts.off_suits += 1
        else:
            if breaks == 0:
                lies_on = (ON_HIDDEN if under.height else ON_FLOOR) if first else ON_CARD
                counts.sequence_head[lies_on, rank - ACE] += 1
            if first:
                counts.base[int(under.height > 0), rank - ACE] += 1
            else:
                counts.over[rank - ACE] += 1
                counts.under[(under.end & RANK) - ACE] += 1
                counts.gap[min(max((under.end & RANK) - rank, -3), 3) + 3] += 1
                breaks += 1
        stack = under
    if stack.end == UNSEEN and stack.height > down:
        counts.turning[min(down, 5)] += 1
    if runs:
        counts.shape[min(down, 5), min(breaks, 4)] += 1
        counts.runs[int(down > 0), min(runs, 8) - 1] += 1
    counts.face_down += down
    counts.under_kings += down * king
    counts.breaks += breaks


@subroutine
def count_suits(counts: Record, masks: Record) -> None:
    for suit in range(SUITS):
        shift = suit << SUIT_BITS
        showing = count_bits(masks.showing >> shift & ONE_SUIT)
        counts.showing[showing] += 1
        counts.near[count_bits(masks.near >> shift & ONE_SUIT)] += 1
        counts.joined[int(showing == KING), count_bits(masks.joined >> shift & ONE_SUIT)] += 1
    above = 0
    for rank in range(KING - 1, -1, -1):
        here = int(counts.depth[0, rank]) + counts.depth[1, rank] + counts.depth[2, rank]
        if rank < KING - 1 and here > above:
            counts.surplus[rank] = here - above
            counts.surpluses += here - above
        above = here


@subroutine
def count_openings(unseen: Numbers, counts: Record, masks: Record) -> None:
    for own_suit in range(2):
        fitting, wanted = masks.ends >> 1, masks.heads << 1
        if not own_suit:
            fitting, wanted = in_any_suit(fitting), in_any_suit(wanted)
        takers = movers = 0
        for card in unseen:
            takers += wanted >> card & 1
            movers += fitting >> card & 1
        counts.openings[own_suit, 0] = count_bits(masks.heads & fitting)
        counts.openings[own_suit, 1] = count_bits(masks.next_heads & fitting)
        counts.openings[own_suit, 2] = SHARES * takers // max(len(unseen), 1)
        counts.openings[own_suit, 3] = SHARES * movers // max(len(unseen), 1)


@subroutine
def describe(tree: Tree, node: Record, unseen: Numbers, counts: Record, masks: Record) -> None:
    """Write a position's features into `counts`, which must start at zero."""
    masks.showing = masks.near = masks.joined = masks.ends = masks.heads = masks.next_heads = 0
    for slot in range(WIDTH):
        count_column(tree, tree.stacks[node.columns[slot]], counts, masks)
    count_suits(counts, masks)
    count_openings(unseen, counts, masks)
    counts.empty[min(node.empty, 4)] = 1
    counts.builds[min(max(MOST_CARDS - node.cards - WIDTH * node.deals, 0) // KING, 7)] = 1
