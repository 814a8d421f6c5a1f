"""Boards, stats, and sharing them. A `board` is a solitaire's key, or the daily's.

A `day` is any within the week or month that is meant.
"""

from datetime import date

from bot.actions.action import Action
from bot.model.boards import Period
from engine.games.catalog import Solitaire


class BoardPage(Action, verb="board-page"):
    board: str
    period: Period
    day: date
    page: int


class OwnBoardPage(Action, verb="board-own-page"):
    """It may lead to the same page as Next, and no two ids in a message may be equal."""

    board: str
    period: Period
    day: date
    page: int


class OpenBoard(Action, verb="board-period"):
    """The week or month that is under way."""

    board: str
    period: Period


class ChooseBoard(Action, verb="board-choose"):
    period: Period
    day: date


class ShareBoard(Action, verb="board-share"):
    board: str
    period: Period
    day: date


class OpenStats(Action, verb="stats"):
    solitaire: Solitaire


class OpenBadges(Action, verb="badges"):
    pass


class ShareStats(Action, verb="share-stats"):
    solitaire: Solitaire


class ShareBadges(Action, verb="share-badges"):
    pass
