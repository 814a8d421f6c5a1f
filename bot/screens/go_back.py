"""The list of earlier positions that Go back opens under a table."""

from collections.abc import Sequence

from bot.actions.play import BackToTable, GoBack
from bot.model.saved_game import SavedGame
from bot.render.words import count
from bot.screens.screen import Button, Option, Row, Screen, Select, Style
from bot.screens.table import table
from engine.landmarks import Landmark
from engine.turns import Act


def go_back(saved: SavedGame, places: Sequence[Landmark]) -> Screen:
    options = [Option(f"{name} ({count(back, 'turn')})", str(back)) for name, back in places]
    if (ahead := saved.game.ahead) > 1:
        options.insert(0, Option(f"Forward again: redo all {ahead:,} turns", str(-ahead)))
    restarted = any(each.act is Act.RESTART for each in saved.game.earlier)
    redo = "Redo steps forward again" + ", but not across a restart" * restarted
    return table(
        saved,
        instead=[
            f"**Go back how far?** It counts as one move. {redo}.",
            Select("Go back to…", GoBack(saved.at), options),
            Row([Button("Stay here", BackToTable(saved.at), Style.MAIN)]),
        ],
    )
