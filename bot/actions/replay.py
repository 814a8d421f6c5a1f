"""A finished game as an animation."""

from bot.actions.action import Action


class Replay(Action, verb="replay"):
    game: int


class ShareReplay(Action, verb="share-replay"):
    game: int
