"""The earlier positions that Go back offers."""

from itertools import takewhile
from typing import NamedTuple

from engine.explain.recap import turned_over
from engine.game import Game
from engine.piles import DEAL
from engine.turns import Act

RECENT_TURNS = 10


class Landmark(NamedTuple):
    name: str
    back: int
    """How many turns ago the game stood there."""


def landmarks(game: Game) -> list[Landmark]:
    """The latest turns, the last card turned, each deal and the start: the nearest first.

    None lies beyond a restart. The game must hold all of its earlier positions.
    """
    turns = list(takewhile(lambda played: played.act is not Act.RESTART, reversed(game.earlier)))
    names = {
        back: f"Before {game.name(played)}" for back, played in enumerate(turns[:RECENT_TURNS], 1)
    }
    later, card_found = game.table, False
    for back, (position, _, moves) in enumerate(turns, 1):
        table, event = position.table, ""
        if DEAL in moves:
            event = f"deal {(game.start.table.stock - later.stock) // game.rules.shape.deal}"
        elif not card_found and later.face_down() < table.face_down():
            card_found = True
            _, card = turned_over(game.tables_along(position, moves))[-1]
            event = f"{card} turned over"
        if event:
            names[back] = f"Before {event}"
            if back > 1 and DEAL not in turns[back - 2].moves:
                names[back - 1] = f"Just after {event}"
        later = table
    names[len(turns)] = "The start"
    return [Landmark(names[back], back) for back in sorted(names) if back]
