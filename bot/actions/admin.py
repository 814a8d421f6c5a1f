"""The buttons on an admin's pages."""

from bot.actions.action import Action


class ResultsPage(Action, verb="results"):
    player: int
    page: int


class SetVoid(Action, verb="void"):
    game: int
    void: bool
    page: int


class Readmit(Action, verb="readmit"):
    player: int


class BarsPage(Action, verb="bars"):
    page: int


class LogPage(Action, verb="admin-log"):
    page: int
