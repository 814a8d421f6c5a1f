"""Points for a win, and what help takes from them."""

from fractions import Fraction
from math import floor, prod
from typing import NamedTuple

from engine.catalog import Options, Variant
from engine.game import FREE_HINTS, Tally

# The time, and the number of moves, at which each bonus is down to half the game's worth.
HALF_SECONDS = 600
HALF_MOVES = 150

FACTORS = {"any deal": Fraction(6, 5), "relaxed": Fraction(4, 5)}

# Shares of the full points, so that enough help leaves nothing.
HINT_COST = Fraction(1, 10)
RESCUE_COST = Fraction(1, 4)


class Points(NamedTuple):
    win: int
    time: int
    moves: int
    factors: tuple[str, ...] = ()
    """Keys of `FACTORS`."""
    share: Fraction = Fraction(1)
    """What help has left."""

    @property
    def total(self) -> int:
        factor = self.share * prod(FACTORS[name] for name in self.factors)
        return floor((self.win + self.time + self.moves) * factor)


def paid_hints(tally: Tally) -> int:
    return max(0, tally.hints - FREE_HINTS)


def share_left(tally: Tally) -> Fraction:
    """The part of a win's points that is left after the help that was taken."""
    cost = 1 if tally.coached else paid_hints(tally) * HINT_COST + tally.rescues * RESCUE_COST
    return max(Fraction(0), 1 - Fraction(cost))


def points(variant: Variant, options: Options, seconds: int, tally: Tally) -> Points:
    applies = {"any deal": options.any_deal, "relaxed": options.relaxed}
    return Points(
        variant.worth,
        variant.worth * HALF_SECONDS // (HALF_SECONDS + seconds),
        variant.worth * HALF_MOVES // (HALF_MOVES + tally.moves),
        tuple(name for name in FACTORS if applies[name]),
        share_left(tally),
    )
