"""Asking for help with a game."""

from bot.actions.action import Action
from bot.model.saved_game import Revision


class Hint(Action, verb="hint"):
    at: Revision


class FollowHint(Action, verb="follow"):
    at: Revision


class Rescue(Action, verb="rescue"):
    at: Revision


class ConfirmRescue(Action, verb="rescue-yes"):
    """The player has been told the price."""

    at: Revision


class BackToWinnable(Action, verb="go-back"):
    """Undo to the position from which Rescue found a win."""

    at: Revision
    undos: int
