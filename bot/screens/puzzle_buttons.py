"""The buttons that lead to puzzles from other screens.."""

from bot.actions.puzzles import OpenDailyPuzzle, OpenLessons, OpenPuzzle
from bot.model.saved_puzzle import SavedPuzzle
from bot.screens.screen import Button, Style
from engine.puzzles.attempt import Ending

PUZZLES = Button("Puzzles", OpenPuzzle(), Style.MAIN)
DAILY_PUZZLE = Button("Daily Puzzle", OpenDailyPuzzle(), Style.MAIN)
LEARN = Button("Learn to play", OpenLessons(), Style.GOOD)


def daily_puzzle_button(todays: SavedPuzzle | None) -> Button:
    """For a private screen: it shows how the player has done."""
    ending = todays.attempt.ending if todays else None
    label = DAILY_PUZZLE.label + " ✓" * (ending is Ending.SOLVED)
    return DAILY_PUZZLE._replace(label=label, style=Style.PLAIN if ending else Style.MAIN)
