"""Posting a finished game for others to try."""

from bot.actions.action import Action
from bot.model.saved_game import Revision


class PostChallenge(Action, verb="challenge"):
    game: int


class RefreshStandings(Action, verb="standings"):
    challenge: int


class Accept(Action, verb="accept"):
    challenge: int


class AcceptInstead(Action, verb="accept-instead"):
    replacing: Revision
    challenge: int
