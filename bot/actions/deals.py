"""The controls that open Home, start a game or resume one."""

from bot.actions.action import Action
from bot.model.saved_game import Revision
from engine.games.catalog import Solitaire, Variant


class Play(Action, verb="play"):
    """Resume the presser's own game of this solitaire, or deal one. Anyone may press it."""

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
    """Resume a game, showing it in place of the message whose button was pressed."""

    at: Revision


class ResumeInPrivate(Action, verb="open"):
    """Resume a game, showing it in a new private message."""

    at: Revision


class OpenHome(Action, verb="home"):
    pass


class PlayVariant(Action, verb="play-variant"):
    """Deal a new game at this difficulty."""

    variant: Variant
