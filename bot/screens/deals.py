"""The buttons that start a game, or go back to one."""

from bot.actions.deals import Play, ResumeInPrivate
from bot.actions.home import OpenHome, PlayVariant
from bot.model.saved_game import SavedGame
from bot.screens.figures import day_name
from bot.screens.screen import Button, Style
from engine.catalog import Solitaire

HOME = Button("Home", OpenHome())


def play_button(solitaire: Solitaire, label: str = "Play") -> Button:
    return Button(label, Play(solitaire), Style.MAIN)


def difficulty_buttons(solitaire: Solitaire) -> list[Button]:
    return [
        Button(variant.label.capitalize() or "New game", PlayVariant(variant), Style.MAIN)
        for variant in solitaire.variants
    ]


def resume_button(saved: SavedGame) -> Button:
    return Button(f"Resume {name_of(saved)}", ResumeInPrivate(saved.at))


def name_of(saved: SavedGame) -> str:
    """What tells a game apart from the player's others, such as `daily of 2 Jan 2026`."""
    return saved.kind.noun + (f" of {day_name(saved.seat.day)}" if saved.seat.day else "")
