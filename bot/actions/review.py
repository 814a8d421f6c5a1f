"""Looking back at a finished game."""

from bot.actions.action import Action


class OpenReview(Action, verb="review"):
    game: int


class BackToReview(Action, verb="verdict"):
    game: int


class StepThroughLine(Action, verb="line"):
    """Show a step of the winning line. `by` keeps two buttons to one step from sharing an id."""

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
