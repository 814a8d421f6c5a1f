"""Which interactions are taken on. A quick refusal is better than a queue without end."""

import time
from collections import Counter, OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

MOST_IN_HAND = 64
"""Enough for every place in the solvers' queues, and few enough to clear well within a second."""
MOST_OF_ONE_PLAYER = 8
PACE = 0.2
"""Seconds a click that a player may keep up. Nobody reads a new table sooner."""
BURST = 15
WARNING_GAP = 1


class Verdict(StrEnum):
    ADMITTED = "admitted"
    OVERLOADED = "overloaded"
    FLOODING = "flooding"
    IGNORED = "ignored"
    """Even a refusal costs a request, so a flood gets only one now and then."""
    STOPPING = "stopping"


@dataclass
class _Pace:
    paid_until: float
    """When the player's recent clicks would have ended, had each taken `PACE`."""
    warned_at: float = -WARNING_GAP


class Admission:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.stopping = False
        self._clock = clock
        self._in_hand: Counter[int] = Counter()
        self._paces: OrderedDict[int, _Pace] = OrderedDict()

    def admit(self, player: int) -> Verdict:
        """An interaction that is admitted must be released once its reply is ready."""
        if self.stopping:
            return Verdict.STOPPING
        now = self._clock()
        pace = self._pace_of(player, now)
        if self._in_hand[player] >= MOST_OF_ONE_PLAYER or self._is_crowding(pace, now):
            if now - pace.warned_at < WARNING_GAP:
                return Verdict.IGNORED
            pace.warned_at = now
            return Verdict.FLOODING
        if self._in_hand.total() >= MOST_IN_HAND:
            return Verdict.OVERLOADED
        pace.paid_until = min(max(pace.paid_until, now), now + BURST * PACE) + PACE
        self._in_hand[player] += 1
        return Verdict.ADMITTED

    def release(self, player: int) -> None:
        self._in_hand -= Counter([player])

    def _is_crowding(self, pace: _Pace, now: float) -> bool:
        """Haste is no fault while it is in nobody's way."""
        return pace.paid_until - now >= BURST * PACE and bool(self._in_hand)

    def _pace_of(self, player: int, now: float) -> _Pace:
        while self._paces and next(iter(self._paces.values())).paid_until < now - WARNING_GAP:
            self._paces.popitem(last=False)
        pace = self._paces.setdefault(player, _Pace(now))
        self._paces.move_to_end(player)
        return pace
