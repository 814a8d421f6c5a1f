"""Asking for help with a game."""

from bot.actions.action import Action
from bot.model.saved_game import Revision


class Hint(Action, verb="hint"):
    at: Revision


class FollowHint(Action, verb="follow"):
    at: Revision


class Rescue(Action, verb="rescue", formerly="rescue-yes"):
    at: Revision


class BackToWinnable(Action, verb="go-back"):
    """Undo back to the position from which Rescue found a win."""

    at: Revision


class StartCoach(Action, verb="coach"):
    at: Revision


class ShowNumber(Action, verb="ask-number", formerly="number"):
    at: Revision
