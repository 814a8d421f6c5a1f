"""A player's finished games."""

from bot.actions.action import Action


class HistoryPage(Action, verb="history"):
    page: int
