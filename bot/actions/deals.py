"""Starting and resuming games."""

from bot.actions.action import Action
from bot.model.saved_game import Revision
from engine.catalog import Solitaire, Variant


class Play(Action, verb="play"):
    """Anyone may press this, and gets their own game or else a new one."""

    solitaire: Solitaire


class NewGame(Action, verb="again"):
    at: Revision


class Replace(Action, verb="replace"):
    """Give up the game `at`, and deal another. A `number` of 0 asks for a random deal."""

    at: Revision
    variant: Variant
    number: int


class Resume(Action, verb="resume"):
    """Show a game in place of the message that was pressed."""

    at: Revision


class ResumeInPrivate(Action, verb="open"):
    """Show a game in a new message."""

    at: Revision


class Start(Action, verb="start"):
    """The player has read the welcome, and goes ahead with what they had asked for."""

    asked: Action
