"""The home screen. Anyone may press these, and is answered in a private message of their own."""

from bot.actions.action import Action
from engine.catalog import Variant


class OpenHome(Action, verb="home"):
    pass


class PlayVariant(Action, verb="play-variant"):
    """Deal a new game at this difficulty."""

    variant: Variant
