"""The daily post."""

from bot.actions.action import Action


class StopAnnouncing(Action, verb="announce-off"):
    pass
