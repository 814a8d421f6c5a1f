"""The findings of Spider's review by win chance: a game's choices, mistakes, luck and accuracy.

A chance is the estimated probability of winning, from 0 to 1. Position n is the one after n moves.
"""

from enum import Enum, auto
from itertools import pairwise
from statistics import fmean, harmonic_mean, pstdev
from typing import NamedTuple

from engine.piles import Moves

SLIGHT = 0.04
"""The smallest change of chance that a review mentions. The chance is only an estimate."""
HOPELESS = 0.02
"""A choice made with this chance or less is left out of the accuracy."""
FEWEST_CHOICES = 5
"""The fewest judged choices for which an accuracy is given."""
STILL_GOOD = 0.5
"""A game that ends unwon with at least this chance was lost by giving up."""
DECISIVE = 0.15
"""The least chance that a mistake must cost to be called the game's turning point."""
HALVING_SHARE = 0.07
"""A choice's score is halved each time it loses this share of the chance that it began with."""
LEAST_STAKE = 0.2
"""When a choice is scored, a smaller starting chance counts as this much.

Otherwise the estimate's own error would be a large share of the chance.
"""
NEIGHBOURS = 2
"""How many choices before and after a choice are used to work out its weight in the accuracy."""
LEAST_WEIGHT, MOST_WEIGHT = 0.01, 0.15


class Choice(NamedTuple):
    """The presses from one newly shown card to the next, which are judged together.

    `start` and `end` are positions: the numbers of moves made before it and after it.
    """

    start: int
    end: int
    before: float
    """The chance of winning at `start`, if Hint's moves are played from there."""
    after: float
    """The chance of winning after the moves that were played, before the new card was seen."""
    own: bool = True
    """False if a move came from a search that sees hidden cards. Such a choice is not judged."""
    foreseen: bool = False
    """Whether Undo or Restart had shown the player cards that were hidden at the time."""

    @property
    def cost(self) -> float:
        return self.before - self.after

    @property
    def score(self) -> float:
        """The choice's quality: 1 if it is as good as Hint's, near 0 if it throws the game away."""
        share = max(self.cost, 0) / max(self.before, LEAST_STAKE)
        return float(0.5 ** (share / HALVING_SHARE))


class Mistake(NamedTuple):
    """A press that clearly lowered the chance of winning, and that Hint would not have made."""

    at: int
    """The position from which the press was made."""
    before: float
    after: float
    better: Moves
    """Better moves from the same position, up to the first that shows a new card."""
    with_better: float
    """The chance after `better`. It may be a little below `before`, which assumes Hint's line."""
    length: int = 1
    """How many moves the press made."""

    @property
    def end(self) -> int:
        """The position after the press."""
        return self.at + self.length

    @property
    def cost(self) -> float:
        return self.before - self.after


class Luck(NamedTuple):
    """The change in the chance of winning when a card was turned over or a row was dealt."""

    at: int
    """The position before the last move of the press that showed the new cards."""
    before: float
    after: float

    @property
    def gain(self) -> float:
        return self.after - self.before


class Cause(Enum):
    """The main reason why a game was not won."""

    PLAY = auto()
    CARDS = auto()
    GIVING_UP = auto()


class ChanceReview(NamedTuple):
    choices: tuple[Choice, ...]
    """The game's choices, at least one. The last shows no new card, and may have no moves."""
    mistakes: tuple[Mistake, ...]
    """The mistakes to show: the turning point if there is one, then the rest, costliest first."""

    @property
    def last_chance(self) -> float:
        return self.choices[-1].after

    @property
    def luck(self) -> list[Luck]:
        return [
            Luck(each.end - 1, each.after, following.before)
            for each, following in pairwise(self.choices)
        ]

    def luck_after(self, mistake: Mistake) -> Luck | None:
        """The luck of the new cards that a mistake showed, or None if it showed none."""
        return next((each for each in self.luck if each.at + 1 == mistake.end), None)

    @property
    def cause(self) -> Cause:
        """Whether play, bad cards or giving up cost a lost game the most, after its best chance."""
        if self.last_chance >= STILL_GOOD:
            return Cause.GIVING_UP
        best = max(self.choices, key=lambda each: each.before).start
        lost = {
            Cause.GIVING_UP: self.last_chance,
            Cause.PLAY: sum(each.cost for each in self.choices if each.own and each.start >= best),
            Cause.CARDS: -sum(each.gain for each in self.luck if each.at >= best),
        }
        return max(lost, key=lost.__getitem__)

    @property
    def turning_point(self) -> Mistake | None:
        """The costliest large mistake that the chance never recovered from, or None.

        A game that was given up too soon has none.
        """
        if self.cause is Cause.GIVING_UP:
            return None
        lasting = [
            each
            for each in self.mistakes
            if each.cost >= DECISIVE and self._best_chance_after(each.at) < each.before
        ]
        return max(lasting, key=lambda each: each.cost, default=None)

    @property
    def judged(self) -> list[Choice]:
        """The choices that count for accuracy: the player's own, made while there was hope."""
        return [
            each
            for each in self.choices
            if each.own and each.end > each.start and each.before > HOPELESS
        ]

    @property
    def accuracy(self) -> float | None:
        """How close the choices came to Hint's, from 0 to 1. None if too few were judged.

        As on Lichess, it is the average of two means of the choices' scores. One gives a choice
        more weight where the chance was changing fast, so that the easy moves of a settled game
        add little. The other is the harmonic mean, so that one large error drags it down.
        """
        judged = self.judged
        if len(judged) < FEWEST_CHOICES:
            return None
        scores = [each.score for each in judged]
        swings = [
            _swing(judged[max(nth - NEIGHBOURS, 0) : nth + NEIGHBOURS + 1])
            for nth in range(len(judged))
        ]
        return (fmean(scores, swings) + harmonic_mean(scores)) / 2

    def _best_chance_after(self, at: int) -> float:
        return max((each.before for each in self.choices if each.start > at), default=0)


def _swing(choices: list[Choice]) -> float:
    spread = pstdev(chance for each in choices for chance in (each.before, each.after))
    return min(max(spread, LEAST_WEIGHT), MOST_WEIGHT)
