"""The controls that show or share leaderboards, stats and badges.

A `board` field is the key of a solitaire, or that of the Daily Deal's board. A `day` field is any
date within the week or month to show.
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
    """Jump to the leaderboard page that the player is on.

    It is separate from `BoardPage` because Next may lead to the same page, and two controls in one
    message may not have the same id.
    """

    board: str
    period: Period
    day: date
    page: int


class OpenBoard(Action, verb="board-period"):
    """Show the first page of a leaderboard for the current week or month."""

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
