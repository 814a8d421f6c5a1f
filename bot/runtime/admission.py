"""Which interactions are taken on. A quick refusal is better than a queue without end."""

import asyncio
import time
from collections import Counter, OrderedDict
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from bot.runtime.jobs import Clock

MOST_IN_HAND = 64
"""Enough for every place in the solvers' queues, and few enough to clear well within a second."""
MOST_OF_ONE_PLAYER = 4

# A player spends an allowance of seconds, which comes back as the clock runs.
ALLOWANCE = 3
LEAST_COST = 0.2
"""Nobody reads a new table sooner."""
MOST_COST = 1
COST_OF_WORK = 5
"""Times the seconds that a reply took, so that one player gets a fifth of the bot at most."""
WARNING_GAP = 1

Serving: TypeAlias = AbstractAsyncContextManager[None]


class Decision(StrEnum):
    ADMITTED = "admitted"
    OVERLOADED = "overloaded"
    FLOODING = "flooding"
    IGNORED = "ignored"
    """Even a refusal costs a request, so a flood gets only one now and then."""
    STOPPING = "stopping"


@dataclass
class _Account:
    clear_at: float
    """When the player will have their whole allowance again."""
    warned_at: float = -WARNING_GAP


class Admission:
    def __init__(self, allowance: float, clock: Clock = time.monotonic) -> None:
        self.stopping = False
        self._allowance, self._clock = allowance, clock
        self._in_hand: Counter[int] = Counter()
        self._accounts: OrderedDict[int, _Account] = OrderedDict()

    def admit(self, player: int) -> Decision:
        """An interaction that is admitted must be released once its reply is ready."""
        if self.stopping:
            return Decision.STOPPING
        now = self._clock()
        account = self._account_of(player, now)
        # Someone who waits for each answer is never refused, only slowed.
        most = 1 if account.clear_at - now >= self._allowance else MOST_OF_ONE_PLAYER
        if self._in_hand[player] >= most:
            if now - account.warned_at < WARNING_GAP:
                return Decision.IGNORED
            account.warned_at = now
            return Decision.FLOODING
        if self._in_hand.total() >= MOST_IN_HAND:
            return Decision.OVERLOADED
        account.clear_at += LEAST_COST
        self._in_hand[player] += 1
        return Decision.ADMITTED

    def serving(self, player: int) -> Serving:
        """For the work on what was just admitted: it waits out the pause, and releases it after."""
        return self._serving(player, self.pause(player))

    @asynccontextmanager
    async def _serving(self, player: int, pause: float) -> AsyncIterator[None]:
        began = time.monotonic()
        try:
            await asyncio.sleep(pause)
            began = time.monotonic()
            yield
        finally:
            self.release(player, time.monotonic() - began)

    def pause(self, player: int) -> float:
        """Seconds to hold back what was just admitted. Alone on the bot, haste harms nobody."""
        overdrawn = self._accounts[player].clear_at - self._clock() - self._allowance
        # What a request costs is known only afterwards, so several at once are spread out.
        behind = (self._in_hand[player] - 1) * LEAST_COST
        return max(overdrawn, behind) if len(self._accounts) > 1 else 0

    def release(self, player: int, seconds: float) -> None:
        self._in_hand -= Counter([player])
        cost = min(max(seconds * COST_OF_WORK, LEAST_COST), MOST_COST)
        self._account_of(player, self._clock()).clear_at += cost - LEAST_COST

    def _account_of(self, player: int, now: float) -> _Account:
        accounts = self._accounts
        while accounts and next(iter(accounts.values())).clear_at < now - WARNING_GAP:
            accounts.popitem(last=False)
        account = accounts.setdefault(player, _Account(now))
        accounts.move_to_end(player)
        account.clear_at = min(max(account.clear_at, now), now + self._allowance + MOST_COST)
        return account
