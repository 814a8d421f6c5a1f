"""A race, and the order of those who run it.

A race is one deal that several players try, each in a private game of their own. A duel is a race
of two. A challenge is a race on the cards of a finished game, which never closes.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from bot.model.kinds import Kind
from bot.model.posts import Subject, Topic
from bot.model.ranking import RankKey, places
from bot.model.saved_game import Deal
from engine.game import Outcome

USUAL_MINUTES = 30
MOST_MINUTES = 24 * 60


@dataclass(frozen=True)
class Race:
    id: int
    kind: Kind
    guild: int | None
    host: int | None
    """None once they have erased their data."""
    deal: Deal
    opponent: int | None = None
    minutes: int | None = None
    closes_at: float | None = None
    rematch: int | None = None

    def is_closed(self, now: float) -> bool:
        return self.closes_at is not None and now >= self.closes_at

    def admits(self, player: int) -> bool:
        return self.opponent is None or player in (self.host, self.opponent)


class Racer(NamedTuple):
    player: int
    name: str
    outcome: Outcome | None
    progress: int
    key: RankKey
    helped: bool = False
    """Help has left nothing of the attempt, so it takes no place."""
    place: int | None = None

    @property
    def won(self) -> bool:
        return self.outcome is Outcome.WON


def race_subject(race: int) -> Subject:
    return Subject(Topic.RACE, str(race))


def ranked(racers: Iterable[Racer]) -> list[Racer]:
    """Wins in the usual order, then the rest by progress. Those who are level keep their order."""
    in_order = sorted(racers, key=_merit)
    numbers = places([_merit(racer) for racer in in_order])
    return [
        racer._replace(place=None if racer.helped else number)
        for racer, number in zip(in_order, numbers, strict=True)
    ]


def leaders(field: list[Racer]) -> list[Racer]:
    """Those in first place, if they have got anywhere. There is more than one in a dead heat."""
    return [racer for racer in field if racer.place == 1 and racer.progress]


def _merit(racer: Racer) -> tuple[int, ...]:
    return racer.helped, -racer.progress, *(racer.key if racer.won else ())
