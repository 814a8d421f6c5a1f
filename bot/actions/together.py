"""Playing with the rest of a channel."""

from bot.actions.action import Action
from engine.catalog import Variant


class ChooseRace(Action, verb="races"):
    pass


class ChooseSharedTable(Action, verb="shared-tables"):
    pass


class OpenSharedTable(Action, verb="together"):
    variant: Variant
