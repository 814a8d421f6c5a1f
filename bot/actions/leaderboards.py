"""Boards, and sharing figures. A `board` is a solitaire's key, or the daily's."""

from bot.actions.action import Action
from bot.model.boards import Period
from engine.games.catalog import Solitaire


class BoardPage(Action, verb="board"):
    board: str
    period: Period
    page: int


class OwnBoardPage(Action, verb="board-jump"):
    """It may lead to the same page as Next, and no two ids in a message may be equal."""

    board: str
    period: Period
    page: int


class OpenBoard(Action, verb="board-period"):
    board: str
    period: Period


class ChooseBoard(Action, verb="board-game"):
    period: Period


class ShareBoard(Action, verb="share-board"):
    board: str
    period: Period


class ShareStats(Action, verb="share-stats"):
    solitaire: Solitaire


class ShareBadges(Action, verb="share-badges"):
    pass
