"""Races, duels and challenges."""

from bot.actions.action import Action
from bot.model.saved_game import Revision
from engine.catalog import Variant


class StartRace(Action, verb="race"):
    variant: Variant


class PostChallenge(Action, verb="challenge"):
    game: int


class Join(Action, verb="accept"):
    race: int


class JoinInstead(Action, verb="accept-instead"):
    """Try a challenge again, and give up the practice game that is under way."""

    replacing: Revision
    race: int


class OpenStandings(Action, verb="standings"):
    race: int


class StandingsPage(Action, verb="standings-page"):
    race: int
    page: int


class Rematch(Action, verb="rematch"):
    race: int
