"""Export and erasure. These name no player: they act for whoever presses them."""

from bot.actions.action import Action


class ExportPart(Action, verb="export"):
    after: int
    part: int


class Forget(Action, verb="forget"):
    pass


class KeepData(Action, verb="forget-not"):
    pass
