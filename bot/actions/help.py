"""The controls of the help pages."""

from bot.actions.action import Action


class OpenHelp(Action, verb="help"):
    topic: str


class ChooseHelpTopic(Action, verb="help-topic"):
    pass
