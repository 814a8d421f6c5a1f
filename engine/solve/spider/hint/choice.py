"""Rating the lines that end with a new card, and choosing among them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.solve.compiled import kernel, subroutine
from engine.solve.spider.beam import Beam, grow_levels, new_beam, total_cost
from engine.solve.spider.hint.features import INPUTS, MASKS, POSITION, SITUATION, describe
from engine.solve.spider.hint.network import SCRATCH, mean_rating
from engine.solve.spider.hint.turns import MOST_STEPS, new_cards
from engine.solve.spider.layout import DEAL, ROOT, STAY, Numbers, Record, Records, Tree
from engine.solve.spider.moves import PLAIN
from engine.solve.spider.tree import grow, is_trapped

GAIN_UNIT = 16
"""The divisor that makes a difference in cost fit in one byte of the network's input."""


class Penalties(NamedTuple):
    """The penalties subtracted from a line's rating when Hint chooses a line, in log-odds."""

    untidiness: float
    """The penalty for each unit of cost in the best position that can follow the line.

    It steadies the choice between lines that are rated almost alike.
    """
    move: float
    """The penalty for each move in the line."""


class Judge(NamedTuple):
    """The neural networks that rate positions, with their settings and reusable scratch arrays."""

    networks: Records
    penalties: Penalties
    scout: Beam
    """The narrow beam search that finds the best position reachable from the one being rated."""
    inputs: NDArray[np.uint8]
    positions: Records
    """The features of the two positions that the networks read.

    This and `situation` are views of `inputs`.
    """
    situation: Record
    masks: Record
    scratch: Record


def new_judge(networks: Records, penalties: Penalties, scout_width: int) -> Judge:
    inputs = np.zeros(INPUTS, np.uint8)
    positions, situation = np.split(inputs, [2 * POSITION.itemsize])
    return Judge(
        networks,
        penalties,
        new_beam(scout_width, PLAIN, seed=0),
        inputs,
        positions.view(POSITION),
        situation.view(SITUATION)[0],
        np.zeros(1, MASKS)[0],
        np.zeros(1, SCRATCH)[0],
    )


@subroutine
def tidiest(tree: Tree, best: int, first: int) -> int:
    """Return the index of the lowest-cost node among `best` and the nodes from `first` on.

    A tie goes to `best`, and nodes that can never deal again are skipped.
    """
    for index in range(first, tree.tally.nodes):
        node = tree.nodes[index]
        if total_cost(tree, node) < total_cost(tree, tree.nodes[best]) and not is_trapped(
            tree, node
        ):
            best = index
    return best


@subroutine
def rate(tree: Tree, judge: Judge, unseen: Numbers, index: int) -> tuple[float, int]:
    """Rate the node at `index`, whose move turns a card over or deals.

    Returns the networks' rating, and the cost of the best position reachable without using the new
    card. For a deal, that is the position before dealing.
    """
    # The new card is treated as useless. Trying every card that could turn up instead won only
    # about one more two-suit game in a hundred at best.
    nodes, stacks = tree.tally.nodes, tree.tally.stacks
    dealing = tree.nodes[index].move == DEAL
    here = beyond = tree.nodes[index].parent if dealing else index
    if not dealing:
        judge.scout.seen.fill(0)
        grow_levels(tree, judge.scout, grow(tree, here, STAY), judge.scout.scope)
        beyond = tidiest(tree, here, nodes)
    judge.inputs.fill(0)
    for place in range(2):
        node = tree.nodes[beyond if place else here]
        describe(tree, node, unseen, judge.positions[place], judge.masks)
    cost = total_cost(tree, tree.nodes[beyond])
    judge.situation.deals[int(dealing), tree.nodes[here].deals] = 1
    judge.situation.gain = min((total_cost(tree, tree.nodes[here]) - cost) // GAIN_UNIT, 255)
    tree.tally.nodes, tree.tally.stacks = nodes, stacks
    return mean_rating(judge.networks, judge.inputs, judge.scratch), cost


@kernel
def choose(tree: Tree, judge: Judge, unseen: Numbers, onward: bool) -> tuple[int, float]:
    """Return the index and rating of the best node whose move is the first to show a new card.

    With `onward`, nodes that play on from there without showing a second new card count too.

    If there is no such node, the rating is minus infinity. The node is then the root or, with the
    stock gone, the lowest-cost node if that is strictly better, so that plans never loop.
    """
    best, best_rating, best_score = ROOT, -np.inf, -np.inf
    stop_at = tree.tally.steps - MOST_STEPS
    for index in range(ROOT + 1, tree.tally.nodes):
        node = tree.nodes[index]
        shown, earlier = new_cards(tree, node), new_cards(tree, tree.nodes[node.parent])
        wanted = shown > 0 and (earlier == 0 or (onward and shown == 1))
        if wanted and not is_trapped(tree, node):
            rating, cost = rate(tree, judge, unseen, index)
            score = rating - judge.penalties.untidiness * cost - judge.penalties.move * node.depth
            if score > best_score:
                best, best_rating, best_score = index, rating, score
            # The shortlist was built best first, so the nodes left unrated are the least likely.
            if tree.tally.steps < stop_at:
                break
    if best == ROOT and tree.nodes[ROOT].deals == 0:
        best = tidiest(tree, ROOT, ROOT)
    return best, best_rating
