"""The buttons on an admin's pages."""

from datetime import date

from bot.actions.action import Action


class ResultsPage(Action, verb="results"):
    player: int
    page: int


class SetVoid(Action, verb="void"):
    game: int
    void: bool
    page: int


class SetPuzzleVoid(Action, verb="void-puzzle"):
    player: int
    day: date
    void: bool
    page: int


class Readmit(Action, verb="readmit"):
    player: int


class BarsPage(Action, verb="bars"):
    page: int


class LogPage(Action, verb="admin-log"):
    page: int


class ChampionRolePage(Action, verb="champion"):
    pass


class ConfirmChampionRole(Action, verb="champion-confirm"):
    role: int


class RetryChampionRole(Action, verb="champion-retry"):
    pass


class StopChampionRole(Action, verb="champion-off"):
    pass
