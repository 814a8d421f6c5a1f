"""Races, duels and challenges, and how their players are ranked.

A race is one deal that several players try, each in a private game of their own. A duel is a race
between two players, whose time limits run from when each of them starts. A challenge is a race on
the cards of a finished game, and it never closes.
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
"""Seconds for which a duel's invitation is open.

It is also the shortest time between two of a host's pings to an opponent who has not answered.
"""


class CalledOff(StrEnum):
    """How a player ended a duel's invitation. The values are stored, so they must not change."""

    DECLINED = "declined"
    WITHDRAWN = "withdrawn"


@dataclass(frozen=True)
class Race:
    id: int
    kind: Kind
    guild: int | None
    host: int | None
    """The player who started the race, or None if they have erased their data."""
    deal: Deal
    opponent: int | None = None
    """The player who was invited to a duel. None in any other race, or if they have been erased."""
    minutes: int | None = None
    closes_at: float | None = None
    invited_until: float | None = None
    """The time until which a duel can be joined. None in any other race."""
    channel: int | None = None
    rematch: int | None = None
    called_off: CalledOff | None = None
    is_final: bool = False
    """Whether the race's close has been recorded.

    It then stays closed even if the clock is set back.
    """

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
        """Return the other player of a duel. None if this is no duel, or they were erased."""
        return self.host if player == self.opponent else self.opponent


class Racer(NamedTuple):
    player: int
    name: str
    outcome: Outcome | None
    progress: int
    key: RankKey
    unplaced: bool = False
    """Whether the player gets no place: they took help, or had the same cards in another game."""
    place: int | None = None

    @property
    def won(self) -> bool:
        return self.outcome is Outcome.WON


def ranked(racers: Iterable[Racer]) -> list[Racer]:
    """Return the racers sorted from best to worst, with their places filled in.

    Winners come first, by `RankKey`, and then the others by progress. Those who took help come last
    and get no place. Racers who tie share a place and keep their order.
    """
    in_order = sorted(racers, key=_sort_key)
    numbers = places([_sort_key(racer) for racer in in_order])
    return [
        racer._replace(place=None if racer.unplaced else number)
        for racer, number in zip(in_order, numbers, strict=True)
    ]


def leaders(field: list[Racer]) -> list[Racer]:
    """Return the racers in first place, of whom a tie gives several.

    Empty if none has made progress.
    """
    return [racer for racer in field if racer.place == 1 and racer.progress]


def _sort_key(racer: Racer) -> tuple[int, ...]:
    return racer.unplaced, -racer.progress, *(racer.key if racer.won else ())
