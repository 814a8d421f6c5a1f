"""A result for the player to compare theirs with, on the same cards.

It is how far Hint gets, or par (our shortest solution) if the deal has no hidden cards.
"""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from engine.cards import Cards
from engine.rules import Rules
from engine.scoring.progress import progress
from engine.solve.chance import follow_hints
from engine.solve.survey import par


class Yardstick(NamedTuple):
    moves: int
    progress: int
    """The furthest progress reached, from 0 to 100 for a win."""
    is_par: bool = False
    """Whether `moves` is the length of our shortest solution, and not of Hint's game."""


@lru_cache(maxsize=256)
def yardstick(rules: Rules, cards: Cards) -> Yardstick:
    """Return the result to beat on these cards: par if all are face up, and otherwise Hint's.

    It takes up to a second or two, and is cached because it is the same for every player.
    """
    start = rules.lay_out(cards)
    is_open = not (start.table.face_down() or start.table.stock)
    if is_open and (line := par(rules, start)):
        return Yardstick(len(line), 100, is_par=True)
    moves = follow_hints(rules, start).moves
    positions = accumulate(moves, rules.play, initial=start)
    return Yardstick(len(moves), max(progress(rules, start.table, at.table) for at in positions))
