"""The earlier positions that Go back offers."""

from itertools import takewhile
from typing import NamedTuple

from engine.explain.events import Deed, Event
from engine.explain.recap import turned_over
from engine.explain.telling import name_route
from engine.game import Game
from engine.language import Phrase, PluralPhrase
from engine.piles import DEAL
from engine.turns import Act

RECENT_TURNS = 10


class Landmark(NamedTuple):
    name: Phrase
    back: int
    """How many turns must be undone to reach this position."""


def landmarks(game: Game) -> list[Landmark]:
    """Return the earlier positions that Go back lists, the nearest first.

    They are those before the latest turns, those around each deal and the last card turned over,
    and the start. None is from before a restart. `game.earlier` must hold all of the game's earlier
    turns.
    """
    turns = list(takewhile(lambda played: played.act is not Act.RESTART, reversed(game.earlier)))
    names = {
        back: _before(game.undoing(played))
        for back, played in enumerate(turns[:RECENT_TURNS], 1)
        if DEAL not in played.moves
    }
    later, card_found = game.table, False
    for back, (position, _, moves) in enumerate(turns, 1):
        table, just_after = position.table, None
        if DEAL in moves:
            deal = (game.start.table.stock - later.stock) // game.rules.shape.deal
            # Translators: Spider's first to fifth deal from the stock.
            names[back] = Phrase("Before deal {number}", number=deal)
            just_after = Phrase("Just after deal {number}", number=deal)
        elif not card_found and later.face_down() < table.face_down():
            card_found = True
            _, card = turned_over(game.tables_along(position, moves))[-1]
            names[back] = Phrase("Before {card} turned over", card=card)
            just_after = Phrase("Just after {card} turned over", card=card)
        if just_after and back > 1 and DEAL not in turns[back - 2].moves:
            names[back - 1] = just_after
        later = table
    names[len(turns)] = Phrase("The start")
    return [Landmark(names[back], back) for back in sorted(names) if back]


def _before(undoing: Event) -> Phrase:
    n = undoing.n
    match undoing.deed:
        case Deed.UNDID_MOVE:
            return Phrase("Before {move}", move=name_route(undoing))
        case Deed.UNDID_DRAWS if n == 1:
            return Phrase("Before the draw")
        case Deed.UNDID_DRAWS:
            return PluralPhrase("Before {n} draw", "Before {n} draws", n)
        case Deed.UNDID_DRAWS_AND_MOVE if n == 1:
            return Phrase("Before the draw and {move}", move=name_route(undoing))
        case Deed.UNDID_DRAWS_AND_MOVE:
            return PluralPhrase(
                "Before {n} draw and {move}",
                "Before {n} draws and {move}",
                n,
                move=name_route(undoing),
            )
        case Deed.UNDID_TIDY:
            return PluralPhrase("Before {n} move of Tidy", "Before {n} moves of Tidy", n)
        case Deed.UNDID_RESCUE:
            return PluralPhrase("Before {n} move of Rescue", "Before {n} moves of Rescue", n)
    return PluralPhrase("Before {n} move", "Before {n} moves", n)
