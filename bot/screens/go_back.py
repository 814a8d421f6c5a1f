"""The list of earlier positions that Go back opens under a table."""

from collections.abc import Sequence

from bot.actions.play import BackToTable, GoBack, GoForward
from bot.model.saved_game import SavedGame
from bot.render.words import count
from bot.screens.screen import Button, Option, Row, Screen, Select, Style
from bot.screens.table import table
from engine.landmarks import Landmark


def go_back(saved: SavedGame, places: Sequence[Landmark]) -> Screen:
    options = [Option(f"{name} ({count(back, 'turn')})", str(back)) for name, back in places]
    if ahead := saved.game.ahead:
        options.insert(0, Option(f"Forward again ({count(ahead, 'turn')})", str(-ahead)))
    return table(
        saved,
        instead=[
            "**Go back how far?** It counts as one move, and so does coming forward again.",
            Select("Go back to…", GoBack(saved.at), options),
            Row([Button("Stay here", BackToTable(saved.at), Style.MAIN)]),
        ],
    )


def way_forward(saved: SavedGame, turns: int) -> list[Button]:
    """The one press that reverses a going back of so many turns."""
    return [Button("Undo that", GoForward(saved.at, turns), Style.MAIN, turns <= saved.game.ahead)]
