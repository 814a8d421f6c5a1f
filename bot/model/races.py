"""A race, and the order of those who run it.

A race is one deal that several players try, each in a private game of their own. A duel is a race
of two, each of whom has its minutes from their own start. A challenge is a race on the cards of a
finished game, which never closes.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.model.boards import RankKey, places
from bot.model.kinds import Kind
from bot.model.saved_game import Deal
from engine.game import Outcome

USUAL_MINUTES = 30
MOST_MINUTES = 24 * 60
INVITATION = 24 * 3600
"""Seconds for which a duel's invitation stands, and between two pings of the same player."""


class CalledOff(StrEnum):
    """How one of its two players ended a duel's invitation. The values are a save format."""

    DECLINED = "declined"
    WITHDRAWN = "withdrawn"


@dataclass(frozen=True)
class Race:
    id: int
    kind: Kind
    guild: int | None
    host: int | None
    """None once they have erased their data."""
    deal: Deal
    opponent: int | None = None
    """Of a duel, until they erase their data."""
    minutes: int | None = None
    closes_at: float | None = None
    invited_until: float | None = None
    """Until when a duel can be joined. It closes once there is nobody left to wait for."""
    channel: int | None = None
    rematch: int | None = None
    called_off: CalledOff | None = None
    is_final: bool = False
    """Its close has been noted, so it stays closed even if the clock is set back."""

    @property
    def is_duel(self) -> bool:
        return self.kind.by_invitation

    def is_closed(self, now: float) -> bool:
        return self.is_final or (self.closes_at is not None and now >= self.closes_at)

    def can_be_joined(self, now: float) -> bool:
        if self.is_closed(now) or self.called_off:
            return False
        return self.invited_until is None or now < self.invited_until

    def deadline(self, joined_at: float) -> float | None:
        return joined_at + 60 * self.minutes if self.is_duel and self.minutes else self.closes_at

    def admits(self, player: int) -> bool:
        return not self.is_duel or player in (self.host, self.opponent)

    def rival_of(self, player: int) -> int | None:
        """The other player, if it is a duel."""
        return self.host if player == self.opponent else self.opponent


class Racer(NamedTuple):
    player: int
    name: str
    outcome: Outcome | None
    progress: int
    key: RankKey
    unplaced: bool = False
    """They took help."""
    place: int | None = None

    @property
    def won(self) -> bool:
        return self.outcome is Outcome.WON


def ranked(racers: Iterable[Racer]) -> list[Racer]:
    """Wins in the usual order, then the rest by progress. Those who are level keep their order."""
    in_order = sorted(racers, key=_sort_key)
    numbers = places([_sort_key(racer) for racer in in_order])
    return [
        racer._replace(place=None if racer.unplaced else number)
        for racer, number in zip(in_order, numbers, strict=True)
    ]


def leaders(field: list[Racer]) -> list[Racer]:
    """Those in first place, if they have got anywhere. There is more than one in a dead heat."""
    return [racer for racer in field if racer.place == 1 and racer.progress]


def _sort_key(racer: Racer) -> tuple[int, ...]:
    return racer.unplaced, -racer.progress, *(racer.key if racer.won else ())
