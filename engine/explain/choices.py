"""A game seen as choices, each followed by a new card, and what they add up to."""

from enum import Enum, auto
from itertools import pairwise
from statistics import fmean, harmonic_mean, pstdev
from typing import NamedTuple

from engine.piles import Moves

SLIGHT = 0.04
"""The chance is an estimate, so a change of less than this is not worth a word."""
HOPELESS = 0.02
FEWEST_CHOICES = 5
"""An accuracy over fewer would say nothing."""
STILL_GOOD = 0.5
DECISIVE = 0.15
"""No mistake that costs less is said to have turned a game."""
HALVING_SHARE = 0.07
"""A choice's score is halved for each such share of the chance that it throws away."""
LEAST_STAKE = 0.2
"""A smaller chance counts as this much, or the estimate's own error would be a large share."""
NEIGHBOURS = 2
"""How many choices on each side tell how unsettled the game was."""
LEAST_WEIGHT, MOST_WEIGHT = 0.01, 0.15


class Choice(NamedTuple):
    """The moves from one new card to the next. Positions count from 0, the deal."""

    start: int
    end: int
    before: float
    """The chance with Hint's line from `start`."""
    after: float
    """The chance with the moves played, before the new card was seen."""
    own: bool = True
    """No move came from a search that sees every card, which the table cannot judge."""
    foreseen: bool = False
    """Undo or Restart had shown the player cards that were hidden at the time."""

    @property
    def cost(self) -> float:
        return self.before - self.after

    @property
    def score(self) -> float:
        """1 for a choice as good as Hint's, and near 0 for one that throws the game away."""
        share = max(self.cost, 0) / max(self.before, LEAST_STAKE)
        return float(0.5 ** (share / HALVING_SHARE))


class Mistake(NamedTuple):
    """One move that did harm, and that Hint would not have made."""

    at: int
    """The position that it was made from."""
    before: float
    after: float
    better: Moves
    """A line from the same position, up to its first new card."""
    with_better: float
    """The chance with that line, which may be a little below Hint's longer one."""

    @property
    def cost(self) -> float:
        return self.before - self.after


class Luck(NamedTuple):
    """What one new card, or one deal, did to the chance."""

    at: int
    """The position from which the move that showed it was made."""
    before: float
    after: float

    @property
    def gain(self) -> float:
        return self.after - self.before


class Cause(Enum):
    """Where the chance of a game that was not won went."""

    PLAY = auto()
    CARDS = auto()
    GIVING_UP = auto()


class ChanceReview(NamedTuple):
    choices: tuple[Choice, ...]
    """Never empty. The last one shows no new card, and may have no moves."""
    mistakes: tuple[Mistake, ...]
    """The turning point, if there is one, and then the costliest first."""

    @property
    def last_chance(self) -> float:
        return self.choices[-1].after

    @property
    def luck(self) -> list[Luck]:
        return [
            Luck(each.end - 1, each.after, following.before)
            for each, following in pairwise(self.choices)
        ]

    @property
    def cause(self) -> Cause:
        """What took the most of the best chance that a lost game ever had."""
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
        """The costliest large mistake that the chance never recovered from."""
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
        """The player's own choices, while there was still something to lose."""
        return [
            each
            for each in self.choices
            if each.own and each.end > each.start and each.before > HOPELESS
        ]

    @property
    def accuracy(self) -> float | None:
        """From 0 to 1: halfway between two means of the choices' scores, as on Lichess.

        One counts a choice for more where the chance was swinging, so that the easy moves of a
        settled game add little. The other is harmonic, so that one large error drags it down.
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
