"""The controls of races, duels, challenges and shared tables."""

from bot.actions.action import Action
from engine.games.catalog import Variant


class StartRace(Action, verb="race"):
    variant: Variant


class PostChallenge(Action, verb="challenge"):
    game: int


class Join(Action, verb="accept"):
    race: int


class CallOff(Action, verb="call-off"):
    """End a duel's invitation: its host withdraws it, or its opponent declines."""

    race: int
    as_host: bool


class OpenStandings(Action, verb="standings"):
    race: int


class StandingsPage(Action, verb="standings-page"):
    race: int
    page: int


class WatchRaceWinner(Action, verb="race-winner"):
    race: int


class Rematch(Action, verb="rematch"):
    race: int


class ChooseRace(Action, verb="races"):
    pass


class ChooseSharedTable(Action, verb="shared-tables"):
    pass


class OpenSharedTable(Action, verb="together"):
    variant: Variant
