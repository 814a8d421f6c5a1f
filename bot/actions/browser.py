"""The buttons in Discord that give a link to the browser, or sign browsers out."""

from bot.actions.action import Action


class OpenInBrowser(Action, verb="browser"):
    is_puzzle: bool
    id: int


class PlayInBrowser(Action, verb="browser-home"):
    pass


class SignOutBrowsers(Action, verb="browser-sign-out"):
    pass
