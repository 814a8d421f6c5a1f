"""The controls of Spider's review by win chance.

A `mistake` field is an index, from 0, into the review's list of mistakes.
"""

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
    """Show one step of the series of moves that would have been better than a mistake.

    `by` only makes the id unique when two buttons lead to the same step.
    """

    game: int
    mistake: int
    step: int
    by: int


class JumpInBetterLine(Action, verb="better-jump"):
    """A select that jumps to a step of the better series of moves. Its value is the step."""

    game: int
    mistake: int


class RetryMistake(Action, verb="try-again"):
    game: int
    mistake: int
