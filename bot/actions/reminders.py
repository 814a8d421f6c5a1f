"""The reminder that comes before a streak would end."""

from bot.actions.action import Action


class RemindMe(Action, verb="remind"):
    pass


class StopReminders(Action, verb="remind-off"):
    pass
