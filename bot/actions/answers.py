"""The actions that confirm a question. Each holds, as `asked`, the action to be confirmed."""

from bot.actions.action import Action
from bot.model.saved_game import Revision


class StartClock(Action, verb="start"):
    asked: Action


class TakeHelp(Action, verb="take-help"):
    asked: Action


class ReplaceGame(Action, verb="give-up"):
    at: Revision
    asked: Action
