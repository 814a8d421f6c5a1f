"""The controls of a table and of its Menu."""

from bot.actions.action import Action
from bot.model.saved_game import Revision


class PlayMove(Action, verb="tap"):
    """Play a move or a stack move, written in the move notation."""

    at: Revision
    move: str


class Choose(Action, verb="choose"):
    """The select under a table. Its value is a move, a stock card, or a step towards either."""

    at: Revision


class NextPlayable(Action, verb="next"):
    at: Revision


class Undo(Action, verb="undo"):
    at: Revision


class Redo(Action, verb="redo"):
    at: Revision


class OpenGoBack(Action, verb="ask-back"):
    at: Revision


class GoBack(Action, verb="back-to"):
    """A select. Its value is how many turns to take back or, below zero, to go forward."""

    at: Revision


class GoForward(Action, verb="forward"):
    """Reverse a going back."""

    at: Revision
    turns: int


class Tidy(Action, verb="tidy"):
    at: Revision


class Finish(Action, verb="finish"):
    at: Revision


class OpenMenu(Action, verb="menu"):
    at: Revision


class BackToTable(Action, verb="back"):
    at: Revision


class Restart(Action, verb="restart"):
    at: Revision


class AskToResign(Action, verb="ask-resign"):
    at: Revision


class Resign(Action, verb="resign"):
    at: Revision


class OpenTyping(Action, verb="type"):
    at: Revision


class PlayTyped(Action, verb="typed"):
    at: Revision
