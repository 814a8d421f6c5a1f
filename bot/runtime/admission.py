"""Admission control: deciding which interactions to serve, slow down or refuse.

A quick refusal is better than an unbounded queue.
"""

import asyncio
import time
from collections import Counter, OrderedDict
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from bot.runtime.jobs import Clock

MOST_IN_PROGRESS = 64
"""The most interactions that are served at once.

It is enough to fill the solvers' queues, and few enough to clear well within a second.
"""
MOST_OF_ONE_PLAYER = 4

# Each request spends some of the player's allowance of seconds, which refills in real time.
ALLOWANCE = 3
LEAST_COST = 0.2
"""The least that a request costs, in seconds. Nobody can read a new table faster."""
MOST_COST = 1
COST_OF_WORK = 5
"""A request costs this many times the seconds that it took.

So one player gets at most a fifth of the bot's time.
"""
WARNING_GAP = 1

Serving: TypeAlias = AbstractAsyncContextManager[None]


class Decision(StrEnum):
    ADMITTED = "admitted"
    OVERLOADED = "overloaded"
    FLOODING = "flooding"
    IGNORED = "ignored"
    """Dropped without a reply. Even a refusal costs a request, so a flood gets only a few."""
    STOPPING = "stopping"


@dataclass
class _Account:
    clear_at: float
    """When the player will have their whole allowance again."""
    warned_at: float = -WARNING_GAP


class Admission:
    """A rate limit for each player, and a cap on the interactions being served at once."""

    def __init__(self, allowance: float, clock: Clock = time.monotonic) -> None:
        self.stopping = False
        self._allowance, self._clock = allowance, clock
        self._in_progress: Counter[int] = Counter()
        self._accounts: OrderedDict[int, _Account] = OrderedDict()

    def admit(self, player: int) -> Decision:
        """Decide whether to serve a player's interaction.

        If it is admitted, the caller must use `serving`, or call `release` when the reply is ready.
        """
        if self.stopping:
            return Decision.STOPPING
        now = self._clock()
        account = self._account_of(player, now)
        # Someone who waits for each answer is never refused, only slowed.
        most = 1 if account.clear_at - now >= self._allowance else MOST_OF_ONE_PLAYER
        if self._in_progress[player] >= most:
            if now - account.warned_at < WARNING_GAP:
                return Decision.IGNORED
            account.warned_at = now
            return Decision.FLOODING
        if self._in_progress.total() >= MOST_IN_PROGRESS:
            return Decision.OVERLOADED
        account.clear_at += LEAST_COST
        self._in_progress[player] += 1
        return Decision.ADMITTED

    def serving(self, player: int) -> Serving:
        """Return a context manager in which to serve an interaction that was just admitted.

        It sleeps for the player's `pause` on entry, and calls `release` on exit.
        """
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
        """Return the seconds by which to delay an interaction that was just admitted.

        There is no delay while only one player is active, since their speed harms nobody.
        """
        overdrawn = self._accounts[player].clear_at - self._clock() - self._allowance
        # What a request costs is known only afterwards, so several at once are spread out.
        behind = (self._in_progress[player] - 1) * LEAST_COST
        return max(overdrawn, behind) if len(self._accounts) > 1 else 0

    def release(self, player: int, seconds: float) -> None:
        self._in_progress -= Counter([player])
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
