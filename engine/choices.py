"""A game seen as choices, each followed by a new card, and what they add up to."""

from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from engine.piles import Moves

SUREST = 0.99
"""Accuracy tells no chances apart above this, or below the same distance from 0."""
HOPELESS = 0.02
FEWEST_CHOICES = 5
"""An accuracy over fewer would say nothing."""


class Choice(NamedTuple):
    """The moves from one new card to the next. Positions count from 0, the deal."""

    start: int
    end: int
    before: float
    """The chance with Hint's line from `start`."""
    after: float
    """The chance with the moves played, before the new card was seen."""
    own: bool = True
    """No move was Rescue's. Rescue sees every card, so the table cannot judge it."""
    foreseen: bool = False
    """Undo or Restart had shown the player cards that were hidden at the time."""

    @property
    def cost(self) -> float:
        return self.before - self.after

    @property
    def odds_kept(self) -> float:
        """The share of the odds kept. Going from 75% (3 to 1) to 60% (1.5 to 1) keeps half."""
        return min(_odds(self.after) / _odds(self.before), 1)


class Mistake(NamedTuple):
    choice: Choice
    """Without the harmless moves that led up to it."""
    better: Moves


class ChanceReview(NamedTuple):
    choices: tuple[Choice, ...]
    """Never empty. The last one shows no new card, and may have no moves."""
    mistakes: tuple[Mistake, ...]
    """The costliest first."""

    @property
    def luck(self) -> float:
        """All that new cards did to the chance."""
        return sum(following.before - each.after for each, following in pairwise(self.choices))

    @property
    def play(self) -> float:
        """All that the player's own choices did to it. Playing as Hint does makes this 0."""
        return -sum(each.cost for each in self.choices if each.own)

    @property
    def accuracy(self) -> float | None:
        """From 0 to 1: the mean share of the odds kept, while there was still something to keep."""
        kept = [
            each.odds_kept
            for each in self.choices
            if each.own and each.end > each.start and each.before > HOPELESS
        ]
        return fmean(kept) if len(kept) >= FEWEST_CHOICES else None


def _odds(chance: float) -> float:
    chance = min(max(chance, 1 - SUREST), SUREST)
    return chance / (1 - chance)
