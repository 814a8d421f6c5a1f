"""The earlier positions that Go back offers."""

from typing import NamedTuple

from engine.game import Game
from engine.piles import DEAL
from engine.recap import turned_over
from engine.turns import Act

RECENT_TURNS = 10


class Landmark(NamedTuple):
    name: str
    back: int
    """How many turns ago the game stood there."""


def landmarks(game: Game) -> list[Landmark]:
    """The last card turned, each deal and the start, and then each of the latest turns.

    The game must hold all of its earlier positions.
    """
    found, card_found = [], False
    later = game.table
    for back, (position, act, moves) in enumerate(reversed(game.earlier), 1):
        if act is Act.RESTART:
            break
        table, event = position.table, ""
        if DEAL in moves:
            event = f"deal {(game.start.table.stock - later.stock) // game.rules.shape.deal}"
        elif not card_found and later.face_down() < table.face_down():
            card_found = True
            _, card = turned_over(game.tables_along(position, moves))[-1]
            event = f"{card} turned over"
        if event:
            found += [Landmark(f"Just after {event}", back - 1), Landmark(f"Before {event}", back)]
        later = table
    else:
        back = game.depth + 1
    start = Landmark("The start", back - 1)
    found = [each for each in found if each.back < start.back] + [start]
    found += [
        Landmark(f"Before {game.name(played)}", back)
        for back, played in enumerate(game.earlier[: -RECENT_TURNS - 1 : -1], 1)
    ]
    first: dict[int, Landmark] = {}
    for landmark in found:
        first.setdefault(landmark.back, landmark)
    return [landmark for back, landmark in first.items() if back]
