"""Showing a private page to the whole channel."""

from bot.actions.action import Action
from bot.model.periods import Period
from engine.catalog import Solitaire


class ShareBoard(Action, verb="share-board"):
    board: str
    period: Period


class ShareStats(Action, verb="share-stats"):
    solitaire: Solitaire


class ShareBadges(Action, verb="share-badges"):
    pass


class ShareLostDaily(Action, verb="share-lost-daily"):
    game: int
