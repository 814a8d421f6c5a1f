"""Points for a win, and for the Daily Puzzle."""

from fractions import Fraction
from math import ceil, floor, prod
from typing import NamedTuple

from engine.games.catalog import Options, Variant

# The time, and the number of moves, at which each bonus is down to half the game's worth.
HALF_SECONDS = 600
HALF_MOVES = 150

FACTORS = {"any deal": Fraction(6, 5), "relaxed": Fraction(4, 5)}
PUZZLE_WORTH = 600


class Points(NamedTuple):
    """The points for one win: the base, the bonuses for time and moves, and the multipliers."""

    win: int
    time: int
    moves: int
    factors: tuple[str, ...] = ()
    """The multipliers that apply, as keys of `FACTORS`."""

    @property
    def total(self) -> int:
        factor = prod(FACTORS[name] for name in self.factors)
        return floor((self.win + self.time + self.moves) * factor)


def points(variant: Variant, options: Options, seconds: int, moves: int) -> Points:
    applies = {"any deal": options.any_deal, "relaxed": options.relaxed}
    return Points(
        variant.worth,
        variant.worth * HALF_SECONDS // (HALF_SECONDS + seconds),
        variant.worth * HALF_MOVES // (HALF_MOVES + moves),
        tuple(name for name in FACTORS if applies[name]),
    )


def puzzle_points(tries: int) -> int:
    return ceil(PUZZLE_WORTH / tries)
