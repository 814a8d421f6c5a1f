"""The Daily Deal."""

from bot.actions.action import Action
from engine.catalog import Solitaire


class OpenDaily(Action, verb="daily"):
    """Yesterday's deal while it is unfinished and still ranked, or else today's."""

    solitaire: Solitaire


class OpenTodaysDaily(Action, verb="daily-today"):
    solitaire: Solitaire


class ShowDailies(Action, verb="dailies"):
    pass


class ShareDaily(Action, verb="share-daily"):
    game: int
