"""The way from Discord to the web table."""

from bot.actions.action import Action


class OpenInBrowser(Action, verb="browser"):
    is_puzzle: bool
    id: int
