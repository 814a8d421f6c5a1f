"""Single beam searches and proof searches of one Spider position, which share one budget."""

from typing import NamedTuple

from engine.solve.answer import Budget
from engine.solve.spider.beam import new_beam, play_stage
from engine.solve.spider.layout import ROOT, STAY, WORST, Numbers, Record, Tree
from engine.solve.spider.proof import exhaust, new_index
from engine.solve.spider.shorten import SPARE_NODES, shorten
from engine.solve.spider.translate import NO_MOVES, Start, line_to, new_tree

# Steps are counted in the kernels: scoring one move is one step.
STEPS_PER_EFFORT = 26_000
SETUP_STEPS = 2_000
STEPS_PER_NODE = 13
"""The steps that a beam search typically spends on each position that it keeps."""
PROOF_SLICE = 200_000


class Trial(NamedTuple):
    """The outcome of one beam search or proof search."""

    distance: int
    """A score for how far from a win the attempt's best position was. 0 is a win."""
    line: Numbers = NO_MOVES
    lost: bool = False

    @property
    def won(self) -> bool:
        return self.distance == 0


NOTHING = Trial(WORST)


class Attempts:
    """Runs searches from one position, and tracks how much of their shared budget is left."""

    def __init__(self, start: Start, budget: Budget, prices: Record) -> None:
        self.start = start
        self.prices = prices
        self.steps = budget.effort * STEPS_PER_EFFORT
        self.room = min(max(budget.effort * 100, 200_000), 500_000)
        """The most nodes that one search tree may hold. Each takes about 120 bytes."""
        self._expired = budget.expired

    def are_over(self) -> bool:
        return self.steps <= SETUP_STEPS or self._expired()

    def beam(
        self, prices: Record, width: int, scope: int, seed: int, opening: Numbers = NO_MOVES
    ) -> Trial:
        """Run one beam search to the end of the game, starting after the moves of `opening`.

        The width is reduced if the remaining steps or memory would not last.
        """
        levels = 25 * self.start.deals + 100
        width = max(1, min(width, self.steps // STEPS_PER_NODE // levels, self.room // levels))
        tree = new_tree(self.start, prices, min(3 * width * levels, self.room), self.steps, opening)
        beam, first = new_beam(width, scope, seed), len(opening)
        while first < tree.tally["nodes"] and not self._expired():
            first = play_stage(tree, beam, first)
        return self._settle(tree)

    def proof(self, room: int) -> Trial:
        """Search exhaustively for a win or a proof of a loss, giving up after `room` positions."""
        tree = new_tree(self.start, self.prices, min(room, self.room), self.steps)
        index, before, turn = new_index(tree), None, ROOT
        while turn != before and not self._expired():
            before, turn = turn, exhaust(tree, index, turn, PROOF_SLICE)
        trial = self._settle(tree)
        return trial._replace(lost=not trial.won and turn == tree.tally["nodes"])

    def shortened(self, line: Numbers) -> Numbers:
        shorten(new_tree(self.start, self.prices, len(line) + SPARE_NODES), line)
        return line.compress(line != STAY)

    def _settle(self, tree: Tree) -> Trial:
        self.steps = int(tree.tally["steps"]) - SETUP_STEPS
        return Trial(int(tree.tally["distance"]), line_to(tree, int(tree.tally["closest"])))
