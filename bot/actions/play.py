"""The controls of a table and of its Menu."""

from bot.actions.action import Action
from bot.model.saved_game import Revision


class PlayMove(Action, verb="tap"):
    """Play a move or a stack move, written in the move notation."""

    at: Revision
    move: str


class Choose(Action, verb="choose"):
    """A choice in the select under a table.

    The select's value is a move, a card of the stock, or a partial choice that leads to either.
    """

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
    """A choice in the select that undoes or redoes several turns.

    The select's value is the number of turns to undo. A negative number redoes turns.
    """

    at: Revision


class GoForward(Action, verb="forward"):
    """Redo `turns` turns at once, to reverse a `GoBack`."""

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
