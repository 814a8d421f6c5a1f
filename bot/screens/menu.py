"""The Menu and Go back, which open under a table."""

from collections.abc import Sequence

from bot.actions.assist import Rescue, ShowNumber
from bot.actions.deals import NewGame
from bot.actions.help import OpenHelp
from bot.actions.play import (
    AskToResign,
    BackToTable,
    GoBack,
    GoForward,
    OpenTyping,
    PlayTyped,
    Restart,
)
from bot.actions.settings import OpenSettings
from bot.model.saved_game import SavedGame
from bot.render.words import count
from bot.screens import status
from bot.screens.deals import home_button
from bot.screens.screen import Block, Button, Form, Option, Row, Screen, Select, Style
from bot.screens.table import table
from engine.explain.landmarks import Landmark


def menu(saved: SavedGame, *, in_browser: bool) -> Screen:
    solitaire = saved.deal.variant.solitaire
    rows = [
        [
            Button("Rescue", Rescue(saved.at), Style.MAIN),
            Button("Restart", Restart(saved.at), enabled=saved.game.depth > 0),
            Button("Resign", AskToResign(saved.at), Style.DANGER),
        ],
        [Button("Type moves", OpenTyping(saved.at)), Button("Deal number", ShowNumber(saved.at))],
        [Button("New game", NewGame(saved.at)), Button("Settings", OpenSettings()), home_button()],
        [Button("Help", OpenHelp(solitaire.key)), back(saved)],
    ]
    about = "Rescue sees every card and plays five moves towards a win."
    if saved.game.rules.shape.draw:
        about = "Rescue sees every card and plays five moves towards a win, not counting draws."
    if saved.help_would_cost:
        about += " If it finds none, it costs nothing."
    # Until the first move, the table itself gives the basics.
    basics = status.basics(saved, in_browser=in_browser) if saved.game.tally.moves else []
    blocks: list[Block] = [status.small([about, *basics]), *map(Row, rows)]
    return table(saved, instead=blocks, in_browser=in_browser)


def typing_form(saved: SavedGame) -> Form:
    example = saved.deal.variant.solitaire.example
    return Form("Type moves", PlayTyped(saved.at), "Moves, in order", f"For example: {example}")


def back(saved: SavedGame) -> Button:
    return Button("Back", BackToTable(saved.at), Style.MAIN)


def go_back(saved: SavedGame, places: Sequence[Landmark], *, in_browser: bool) -> Screen:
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
        in_browser=in_browser,
    )


def way_forward(saved: SavedGame, turns: int) -> list[Button]:
    """The one press that reverses a going back of so many turns."""
    return [Button("Undo that", GoForward(saved.at, turns), Style.MAIN, turns <= saved.game.ahead)]
