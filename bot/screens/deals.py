"""The buttons that lead Home, or to a game or a puzzle."""

from collections.abc import Sequence

from bot.actions.deals import OpenHome, Play, PlayVariant, ResumeInPrivate
from bot.actions.puzzles import OpenDailyPuzzle, OpenLessons, OpenPuzzle
from bot.model.saved_game import SavedGame
from bot.model.saved_puzzle import SavedPuzzle
from bot.render.words import count
from bot.screens import status
from bot.screens.figures import day_name
from bot.screens.screen import Button, Row, Screen, Style
from engine.games.catalog import Solitaire
from engine.puzzles.attempt import Ending


def home_button() -> Button:
    return Button("Home", OpenHome())


def retired() -> Screen:
    return Screen(
        ["That button is from another version of me. Home has everything.", Row([home_button()])]
    )


def puzzles_button() -> Button:
    return Button("Puzzles", OpenPuzzle(), Style.MAIN)


def todays_puzzle_button() -> Button:
    return Button("Daily Puzzle", OpenDailyPuzzle(), Style.MAIN)


def learn_button() -> Button:
    return Button("Learn to play", OpenLessons(), Style.GOOD)


WINNERS_REPLAY = "Winner's replay"


def play_button(solitaire: Solitaire, label: str = "Play") -> Button:
    return Button(label, Play(solitaire), Style.MAIN)


def difficulty_buttons(solitaire: Solitaire) -> list[Button]:
    return [
        Button(variant.label.capitalize() or "New game", PlayVariant(variant), Style.MAIN)
        for variant in solitaire.variants
    ]


def resume_buttons(games: Sequence[SavedGame]) -> list[Button]:
    """A button for each unfinished game, and no two alike."""
    names = [_name(saved) for saved in games]
    buttons = []
    for place, (saved, name) in enumerate(zip(games, names, strict=True)):
        twins = names[:place].count(name)
        label = f"{name} ({twins + 1})" if twins else name
        style = Style.PLAIN if saved.late else Style.GOOD
        buttons.append(Button(label, ResumeInPrivate(saved.at), style))
    return buttons


def _name(saved: SavedGame) -> str:
    parts = [status.title(saved)]
    if not saved.kind.from_the_deal:
        parts.append("practice")
    if saved.late:
        parts.append(day_name(saved.seat.day) if saved.seat.day else "closed")
    else:
        parts.append(count(saved.game.tally.moves, "move"))
    return " · ".join(parts)


def daily_puzzle_button(todays: SavedPuzzle | None) -> Button:
    """For a private screen: it shows how the player has done."""
    ending = todays.attempt.ending if todays else None
    label = (
        f"{todays_puzzle_button().label} ✓"
        if ending is Ending.SOLVED
        else todays_puzzle_button().label
    )
    return todays_puzzle_button()._replace(label=label, style=Style.PLAIN if ending else Style.MAIN)
