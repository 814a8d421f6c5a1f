"""Someone to beat on any cards: Hint where some are hidden, and par where all of them show."""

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
    """Out of 100."""
    is_par: bool = False


@lru_cache(maxsize=256)
def yardstick(rules: Rules, cards: Cards) -> Yardstick:
    """It takes up to a second or two, and is the same for everyone who has these cards."""
    start = rules.lay_out(cards)
    is_open = not (start.table.face_down() or start.table.stock)
    if is_open and (line := par(rules, start)):
        return Yardstick(len(line), 100, is_par=True)
    moves = follow_hints(rules, start).moves
    positions = accumulate(moves, rules.play, initial=start)
    return Yardstick(len(moves), max(progress(rules, start.table, at.table) for at in positions))
