"""The controls of puzzles, the Daily Puzzle and the lessons."""

from datetime import date

from bot.actions.action import Action


class OpenPuzzle(Action, verb="puzzle"):
    """In a new message."""


class NextPuzzle(Action, verb="puzzle-next"):
    """In place of the one that has ended."""


class OpenDailyPuzzle(Action, verb="puzzle-daily"):
    """Yesterday's while it is unfinished and still ranked, or else today's."""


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
    """The answer to a puzzle that has ended, with `step` of its moves made."""

    puzzle: int
    step: int


class ShowDailyAnswer(Action, verb="daily-answer"):
    """The same for a past day's puzzle, which anyone may see."""

    day: date
    step: int


class ShareDailyPuzzle(Action, verb="puzzle-share"):
    puzzle: int
