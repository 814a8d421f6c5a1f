"""The daily post, and setting it up."""

from bot.actions.action import Action
from engine.catalog import Solitaire


class PostDailyHere(Action, verb="daily-post-here"):
    pass


class PostDailyAgain(Action, verb="daily-post-again"):
    after: int


class StopDailyPost(Action, verb="announce-off"):
    pass


class DismissTrouble(Action, verb="daily-post-dismiss"):
    pass


class PlayFromPost(Action, verb="daily-post-play"):
    post: int
    solitaire: Solitaire
