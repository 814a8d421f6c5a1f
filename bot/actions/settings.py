"""A player's settings."""

from bot.actions.action import Action


class Switch(Action, verb="set"):
    setting: str
    on: bool


class OpenSettings(Action, verb="settings"):
    pass
