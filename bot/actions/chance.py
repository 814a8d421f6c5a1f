"""Spider's review by win chance. Mistakes count from 0, the costliest."""

from bot.actions.action import Action
from bot.model.saved_game import Revision


class ShowChances(Action, verb="chances"):
    game: int


class ShowMistake(Action, verb="mistake"):
    game: int
    mistake: int


class ShowWhereItLeads(Action, verb="mistake-after"):
    """Show the table after the better line, or after the moves played."""

    game: int
    mistake: int
    better: bool


class RetryMistake(Action, verb="try-again"):
    game: int
    mistake: int


class RetryMistakeInstead(Action, verb="try-again-instead"):
    replacing: Revision
    game: int
    mistake: int
