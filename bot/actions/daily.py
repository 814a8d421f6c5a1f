"""The controls of the Daily Deal, of the daily post, and of the post's setup page."""

from datetime import date

from bot.actions.action import Action
from engine.games.catalog import Solitaire


class OpenDaily(Action, verb="daily"):
    """Open the Daily Deal: yesterday's if it is unfinished and still ranked, or else today's."""

    solitaire: Solitaire


class OpenTodaysDaily(Action, verb="daily-today"):
    solitaire: Solitaire


class ShowDailies(Action, verb="dailies"):
    pass


class ShowPastDay(Action, verb="past-day"):
    day: date


class WatchDailyWinner(Action, verb="daily-winner"):
    day: date
    solitaire: Solitaire


class ShareDaily(Action, verb="share-daily", formerly="share-lost-daily"):
    game: int


class PostDailyHere(Action, verb="daily-post-here"):
    pass


class PostDailyAgain(Action, verb="daily-post-again"):
    after: int


class StopDailyPost(Action, verb="announce-off"):
    pass


class AskForDm(Action, verb="daily-post-dm"):
    on: bool


class DismissTrouble(Action, verb="daily-post-dismiss"):
    pass


class PlayFromPost(Action, verb="daily-post-play"):
    post: int
    solitaire: Solitaire


class PuzzleFromPost(Action, verb="daily-post-puzzle"):
    post: int
