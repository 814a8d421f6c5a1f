"""A compiled Spider player that uses Hint's search with narrower beams, for speed.

It plays hundreds of games a second. The win chance's network is trained on its games, and
`benchmarks.spider_review` uses it to check the mistakes that a review finds.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.solve.answer import Budget
from engine.solve.compiled import kernel, subroutine
from engine.solve.spider.attempts import Attempts
from engine.solve.spider.beam import Beam, new_beam, play_stage
from engine.solve.spider.hint.choice import Judge, Penalties, choose, new_judge
from engine.solve.spider.hint.features import INPUTS
from engine.solve.spider.hint.forecast import Widths
from engine.solve.spider.hint.turns import find_turns, new_cards, new_shortlist
from engine.solve.spider.layout import (
    DEAL,
    FLOOR,
    MOST_CARDS,
    NO_CARD,
    ROOT,
    UNSEEN,
    WIDTH,
    Numbers,
    Record,
    Records,
    Tree,
)
from engine.solve.spider.moves import PLAIN, SPLITS, list_moves
from engine.solve.spider.translate import Start, new_tree
from engine.solve.spider.tree import can_deal, grow, is_trapped, plant, trace
from engine.solve.spider.tuned import SOLVER
from engine.solve.spider.weights import SpiderWeights, price_list

NARROW = Widths(beam=16, shortlist=16, scout=4)
MOST_MOVES = 3000
MOST_SAMPLES = 100
LONGEST_STRAY = 12
"""The most random moves that an exploring line may make in search of a new card."""
EARLY_DEALS = 0.3
"""The probability, at each step of a random line, of dealing although a move is possible."""
ENDGAME_PASSES = ((4, PLAIN), (32, PLAIN), (128, SPLITS))

# A table as the player sees it, with a list of the cards that are still hidden.
SEEN_TABLE = np.dtype(
    [
        ("columns", np.int16, MOST_CARDS + 2 * WIDTH),
        ("unseen", np.int16, MOST_CARDS),
        ("hidden", np.int16),  # How many entries of `unseen` are in use.
        ("rating", np.float32),  # The network's rating of the line chosen from this table.
    ]
)

_SOLVER_PRICES = price_list(SOLVER)


class SelfPlay(NamedTuple):
    """The result of one self-play game, and its training samples."""

    won: bool
    moves: int
    samples: NDArray[np.uint8]
    """The network's inputs for each line chosen."""
    strayed: NDArray[np.bool_]
    """For each sample, whether it is a random line that replaced the previous sample's line."""
    tables: Records
    """For each sample, the table that the player saw before playing its line."""


class Buffers(NamedTuple):
    """The search memory and output arrays that a player reuses from game to game."""

    tree: Tree
    beam: Beam
    shortlist: Beam
    judge: Judge
    samples: NDArray[np.uint8]
    strayed: NDArray[np.bool_]
    tables: Records


class SelfPlayer:
    """Plays whole games of Spider without seeing the hidden cards.

    `straying` is the probability of playing a random line instead of the best one, so that the
    network also learns what weak play leads to.
    """

    def __init__(
        self,
        weights: SpiderWeights,
        networks: Records,
        penalties: Penalties,
        widths: Widths = NARROW,
        straying: float = 0,
    ) -> None:
        stock = np.full((6, WIDTH), UNSEEN, np.int16)
        stock[0] = NO_CARD
        bare = Start(np.zeros(2 * WIDTH, np.int16), stock, relaxed=False)
        self._straying = float(straying)
        self._buffers = Buffers(
            new_tree(bare, price_list(weights), widths.room, steps=1 << 60),
            new_beam(widths.beam, PLAIN, seed=0),
            new_shortlist(widths.shortlist, widths.beam),
            new_judge(networks, penalties, widths.scout),
            np.empty((MOST_SAMPLES, INPUTS), np.uint8),
            np.empty(MOST_SAMPLES, np.bool_),
            np.empty(MOST_SAMPLES, SEEN_TABLE),
        )

    def play(self, start: Start, seed: int = 0) -> SelfPlay:
        buffers = self._buffers
        game = new_tree(start, buffers.tree.prices, MOST_MOVES)
        all_shown, moves, count = follow(game, buffers, self._straying, seed)
        won = False
        if all_shown:
            ending = Start(buffers.tables[count]["columns"].copy(), start.stock[:1], start.relaxed)
            attempts = Attempts(ending, Budget(15), _SOLVER_PRICES)
            for width, scope in ENDGAME_PASSES:
                trial = attempts.beam(_SOLVER_PRICES, width, scope, seed=width)
                if won := trial.won:
                    moves += len(trial.line)
                    break
        samples, strayed, tables = (
            buffers.samples[:count],
            buffers.strayed[:count],
            buffers.tables[:count],
        )
        return SelfPlay(won, moves, samples.copy(), strayed.copy(), tables.copy())


def reshuffled(seen: Record, rng: np.random.Generator) -> Start:
    """Return a starting position with the same visible table and the hidden cards reshuffled."""
    columns, cards = seen["columns"].copy(), rng.permutation(seen["unseen"][: seen["hidden"]])
    at = used = 0
    for _ in range(WIDTH):
        down, height = columns[at : at + 2]
        columns[at + 2 : at + 2 + down] = cards[used : used + down]
        at, used = at + 2 + height, used + down
    stock = np.append(np.full(WIDTH, NO_CARD, np.int16), cards[used:])
    return Start(columns, stock.reshape(-1, WIDTH), relaxed=False)


@subroutine
def look(game: Tree, node: Record, columns: Numbers, unseen: Numbers) -> int:
    """Fill `columns` with the visible table and `unseen` with the hidden cards. Return how many
    cards are hidden.
    """
    at = hidden = 0
    for slot in range(WIDTH):
        column = node.columns[slot]
        down, height = game.stacks[column].down, game.stacks[column].height
        columns[at], columns[at + 1] = down, height
        while column != FLOOR:
            stack = game.stacks[column]
            for up in range(stack.run):
                row = stack.height - 1 - up
                columns[at + 2 + row] = UNSEEN if row < down else stack.end + up
            if stack.height <= down:
                unseen[hidden] = stack.end
                hidden += 1
            column = stack.below
        at += 2 + height
        for deal in range(1, node.deals + 1):
            unseen[hidden] = game.stock[deal, slot]
            hidden += 1
    return hidden


@subroutine
def stray(tree: Tree) -> int:
    """Return a random node that reveals a new card, or `ROOT` if none is found."""
    index = np.random.randint(tree.tally.nodes) * np.random.randint(2)
    while index != ROOT and new_cards(tree, tree.nodes[tree.nodes[index].parent]):
        index = tree.nodes[index].parent
    for _ in range(LONGEST_STRAY):
        node = tree.nodes[index]
        if new_cards(tree, node):
            return ROOT if is_trapped(tree, node) else index
        count = list_moves(tree, node, PLAIN)
        deals = can_deal(tree, node) and (count == 0 or np.random.random() < EARLY_DEALS)
        if not deals and count == 0:
            break
        index = grow(tree, index, DEAL if deals else tree.moves[np.random.randint(count)])
    return ROOT


@kernel
def follow(game: Tree, buffers: Buffers, straying: float, seed: int) -> tuple[bool, int, int]:
    """Play until every card is face up or no plan is left, and record samples in `buffers`.

    Return whether every card is face up, the number of moves and the number of samples.
    """
    np.random.seed(seed)
    lines = np.empty((2, MOST_MOVES), np.int16)
    tree, now, count = buffers.tree, ROOT, 0
    while True:
        deals, seen = game.nodes[now].deals, buffers.tables[count]
        columns = seen.columns[:]
        seen.hidden = look(game, game.nodes[now], columns, seen.unseen[:])
        unseen = seen.unseen[: seen.hidden]
        if len(unseen) == 0:
            return True, now, count
        plant(tree, columns, deals, lines[0, :0])
        if not find_turns(tree, buffers.beam, buffers.shortlist) and deals:
            plant(tree, columns, deals, lines[0, :0])
            play_stage(tree, buffers.beam, ROOT)
        goal, rating = choose(tree, buffers.judge, unseen, False)
        if rating == -np.inf:
            return False, now, count
        other = stray(tree) if np.random.random() < straying else ROOT
        trace(tree, goal, lines[0])
        trace(tree, other, lines[1])
        lengths = tree.nodes[goal].depth, tree.nodes[other].depth
        for which in range(1 + (other != ROOT)):
            # Rate this line alone, which leaves its network inputs in `buffers.judge.inputs`.
            line = lines[which, : lengths[which]]
            plant(tree, columns, deals, line)
            buffers.tables[count] = seen
            buffers.tables[count].rating = choose(tree, buffers.judge, unseen, False)[1]
            buffers.strayed[count] = which
            for index in range(INPUTS):
                buffers.samples[count, index] = buffers.judge.inputs[index]
            count += 1
        for move in line:
            now = grow(game, now, move)
