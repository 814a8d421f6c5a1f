"""The Menu and the Go back list, which replace the controls under a table."""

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
from bot.screens import status
from bot.screens.deals import home_button
from bot.screens.screen import Button, Form, Option, Row, Screen, Select, Style
from bot.screens.table import table
from engine.explain.landmarks import Landmark
from engine.language import say, say_plural


def menu(saved: SavedGame) -> Screen:
    solitaire = saved.deal.variant.solitaire
    rows = [
        [
            Button(say("Rescue"), Rescue(saved.at), Style.MAIN),
            Button(say("Restart"), Restart(saved.at), enabled=saved.game.depth > 0),
            Button(say("Resign"), AskToResign(saved.at), Style.DANGER),
        ],
        [
            Button(say("Type moves"), OpenTyping(saved.at)),
            Button(say("Deal number"), ShowNumber(saved.at)),
        ],
        [
            Button(say("New game"), NewGame(saved.at)),
            Button(say("Settings"), OpenSettings()),
            home_button(),
        ],
        [Button(say("Help"), OpenHelp(solitaire.key)), back(saved)],
    ]
    about = (
        say("Rescue sees every card and plays five moves towards a win, not counting draws.")
        if saved.game.rules.shape.draw
        else say("Rescue sees every card and plays five moves towards a win.")
    )
    if saved.help_would_cost:
        about += " " + say("A Rescue that finds no win costs nothing.")
    # Before the first move, the table shows these lines itself.
    basics = [status.basics(saved)] if saved.game.tally.moves else []
    return table(saved, instead=[status.small([about]), *basics, *map(Row, rows)])


def typing_form(saved: SavedGame) -> Form:
    example = saved.deal.variant.solitaire.example
    return Form(
        # Translators: A button, and the title of a form: at most 45 characters.
        say("Type moves"),
        PlayTyped(saved.at),
        # Translators: Above the box of a form: at most 45 characters.
        say("Moves, in order"),
        say("For example: {moves}", moves=example),
    )


def back(saved: SavedGame) -> Button:
    return Button(say("Back"), BackToTable(saved.at), Style.MAIN)


def go_back(saved: SavedGame, places: Sequence[Landmark], forward: int) -> Screen:
    """The table with the Go back list. `forward` is how many turns Forward again redoes, or 0."""
    options = [_landmark(place) for place in places]
    if forward:
        label = say_plural("Forward again ({n} turn)", "Forward again ({n} turns)", forward)
        options.insert(0, Option(label, str(-forward)))
    return table(
        saved,
        instead=[
            say(
                "**Go back how far?** Going back counts as one move, and so does coming forward "
                "again."
            ),
            Select(say("Go back to…"), GoBack(saved.at), options),
            Row([Button(say("Stay here"), BackToTable(saved.at), Style.MAIN)]),
        ],
    )


def _landmark(place: Landmark) -> Option:
    # Translators: An earlier position, and how many turns ago it was.
    label = say_plural("{place} ({n} turn)", "{place} ({n} turns)", place.back, place=place.name)
    return Option(label, str(place.back))


def undo_that_buttons(saved: SavedGame, turns: int) -> list[Button]:
    """Return the `Undo that` button, which reverses a Go back of `turns` turns."""
    return [
        Button(say("Undo that"), GoForward(saved.at, turns), Style.MAIN, turns <= saved.game.ahead)
    ]
