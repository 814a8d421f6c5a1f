"""The buttons that start a game, or go back to one."""

from collections.abc import Sequence

from bot.actions.deals import Play, ResumeInPrivate
from bot.actions.home import OpenHome, PlayVariant
from bot.model.saved_game import SavedGame
from bot.render.words import count
from bot.screens import status
from bot.screens.figures import day_name
from bot.screens.screen import Button, Row, Screen, Style
from engine.catalog import Solitaire

HOME = Button("Home", OpenHome())
RETIRED = Screen(["That button is from another version of me. Home has everything.", Row([HOME])])


def play_button(solitaire: Solitaire, label: str = "Play") -> Button:
    return Button(label, Play(solitaire), Style.MAIN)


def difficulty_buttons(solitaire: Solitaire) -> list[Button]:
    return [
        Button(variant.label.capitalize() or "New game", PlayVariant(variant), Style.MAIN)
        for variant in solitaire.variants
    ]


def resume_buttons(games: Sequence[SavedGame], now: float) -> list[Button]:
    """A button for each unfinished game, and no two alike."""
    names = [_name(saved, now) for saved in games]
    buttons = []
    for place, (saved, name) in enumerate(zip(games, names, strict=True)):
        twins = names[:place].count(name)
        label = f"{name} ({twins + 1})" if twins else name
        style = Style.PLAIN if saved.is_closed(now) else Style.GOOD
        buttons.append(Button(label, ResumeInPrivate(saved.at), style))
    return buttons


def _name(saved: SavedGame, now: float) -> str:
    parts = [status.title(saved)]
    if not saved.kind.from_the_deal:
        parts.append("practice")
    if saved.is_closed(now):
        parts.append(day_name(saved.seat.day) if saved.seat.day else "closed")
    else:
        parts.append(count(saved.game.tally.moves, "move"))
    return " · ".join(parts)
