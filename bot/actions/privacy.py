"""The controls that export or erase a player's data.

They hold no player id, and always act for whoever presses them.
"""

from bot.actions.action import Action


class ExportPart(Action, verb="export"):
    after: int
    part: int


class Forget(Action, verb="forget"):
    pass


class KeepData(Action, verb="forget-not"):
    pass
