"""Home, and starting and resuming games."""

from bot.actions.action import Action
from bot.model.saved_game import Revision
from engine.games.catalog import Solitaire, Variant


class Play(Action, verb="play"):
    """Anyone may press this, and gets their own game or else a new one."""

    solitaire: Solitaire


class NewGame(Action, verb="again"):
    at: Revision


class DealGame(Action, verb="deal"):
    """Deal an ordinary game."""

    variant: Variant
    number: int | None = None


class DealInPublic(Action, verb="deal-public"):
    """Deal an ordinary game, and post its table."""

    variant: Variant
    number: int | None = None


class Resume(Action, verb="resume"):
    """Show a game in place of the message that was pressed."""

    at: Revision


class ResumeInPrivate(Action, verb="open"):
    """Show a game in a new message."""

    at: Revision


class OpenHome(Action, verb="home"):
    pass


class PlayVariant(Action, verb="play-variant"):
    """Deal a new game at this difficulty."""

    variant: Variant
