"""The controls of puzzles, the Daily Puzzle and the lessons."""

from datetime import date

from bot.actions.action import Action


class OpenPuzzle(Action, verb="puzzle"):
    """Show the player's next puzzle in a new private message."""


class NextPuzzle(Action, verb="puzzle-next"):
    """Show the player's next puzzle in place of the puzzle that has ended."""


class OpenDailyPuzzle(Action, verb="puzzle-daily"):
    """Open the Daily Puzzle: yesterday's if it is unfinished and still ranked, or else today's."""


class OpenTodaysPuzzle(Action, verb="puzzle-today"):
    pass


class OpenLessons(Action, verb="lessons"):
    pass


class NextLesson(Action, verb="lesson"):
    lesson: int


class PlayInPuzzle(Action, verb="puzzle-tap"):
    puzzle: int
    revision: int
    move: str


class ChooseInPuzzle(Action, verb="puzzle-choose"):
    puzzle: int
    revision: int


class UndoInPuzzle(Action, verb="puzzle-undo"):
    puzzle: int
    revision: int


class TryAgain(Action, verb="puzzle-again"):
    puzzle: int
    revision: int


class AskForAnswer(Action, verb="puzzle-ask"):
    puzzle: int


class BackToPuzzle(Action, verb="puzzle-back"):
    puzzle: int


class GiveUp(Action, verb="puzzle-give-up"):
    puzzle: int
    revision: int


class ShowAnswer(Action, verb="puzzle-answer"):
    """Show the answer to a puzzle that has ended, after the first `step` moves of it."""

    puzzle: int
    step: int


class ShowDailyAnswer(Action, verb="daily-answer"):
    """Show the answer to a past Daily Puzzle, after the first `step` moves. Anyone may see it."""

    day: date
    step: int


class ShareDailyPuzzle(Action, verb="puzzle-share"):
    puzzle: int
