"""The controls of a player's settings and reminders, and of the choice of language."""

from bot.actions.action import Action


class Switch(Action, verb="set"):
    setting: str
    on: bool


class OpenSettings(Action, verb="settings"):
    pass


class RemindMe(Action, verb="remind"):
    pass


class StopReminders(Action, verb="remind-off"):
    pass


class ChooseLanguage(Action, verb="language"):
    pass


class ChooseServersLanguage(Action, verb="server-language"):
    pass
