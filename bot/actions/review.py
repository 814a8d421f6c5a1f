"""The controls of reviews, replays and the history of finished games."""

from bot.actions.action import Action


class OpenReview(Action, verb="review"):
    game: int


class BackToReview(Action, verb="verdict"):
    game: int


class StepThroughLine(Action, verb="line"):
    """Show one step of the winning series of moves that a review found.

    `by` only makes the id unique when two buttons lead to the same step.
    """

    game: int
    step: int
    by: int


class PlayOn(Action, verb="play-on"):
    game: int
    step: int


class HistoryPage(Action, verb="history"):
    page: int


class Replay(Action, verb="replay"):
    game: int


class ShareReplay(Action, verb="share-replay"):
    game: int
