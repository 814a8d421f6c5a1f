"""Spider's review by win chance. Mistakes count from 0, in the review's order."""

from bot.actions.action import Action


class ShowChances(Action, verb="chances"):
    game: int


class ShowMistake(Action, verb="mistake"):
    game: int
    mistake: int


class ShowPlayed(Action, verb="mistake-played"):
    game: int
    mistake: int


class StepThroughBetterLine(Action, verb="better"):
    """`by` keeps two buttons to one step from sharing an id."""

    game: int
    mistake: int
    step: int
    by: int


class JumpInBetterLine(Action, verb="better-jump"):
    """The option chosen is the step."""

    game: int
    mistake: int


class RetryMistake(Action, verb="try-again"):
    game: int
    mistake: int
