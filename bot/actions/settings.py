"""A player's settings, and the reminders that they can ask for."""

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
