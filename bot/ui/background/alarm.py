"""Running a job when it is next due, with no polling in between."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable

import aiohttp
import discord
from discord.ext import tasks

from bot.store.sqlite.database import NotSaved
from bot.usecases.services import Clock

log = logging.getLogger(__name__)

SHORTEST_SLEEP = 0.01
"""A timer may fire a hair early, and must then not be set again for no time at all."""
FIRST_RETRY, LONGEST_RETRY = 10, 3600


class Alarm:
    """The job does whatever is due, and returns when it is next needed, if it knows.

    It never runs twice at once. If it fails, it is tried again after a wait that doubles.
    """

    def __init__(self, task: str, job: Callable[[], Awaitable[float | None]], clock: Clock) -> None:
        """`task` names the job in the log, after the words "Could not"."""
        self._task, self._job, self._clock = task, job, clock
        self._due = math.inf
        self._runner: asyncio.Task[None] | None = None
        self._working = self._stopped = False
        self._retry = FIRST_RETRY

    def set(self, seconds: float = 0) -> None:
        """Run the job within this many seconds."""
        due = self._clock() + seconds
        if self._stopped or due >= self._due:
            return
        self._due = due
        if not self._working:
            if self._runner:
                self._runner.cancel()
            self._runner = asyncio.create_task(self._run())

    async def stop(self) -> None:
        self._stopped = True
        if self._runner:
            self._runner.cancel()
            await asyncio.wait([self._runner])

    async def _run(self) -> None:
        while self._due < math.inf:
            if (left := self._due - self._clock()) > 0:
                await _sleep(max(left, SHORTEST_SLEEP))
            self._due, self._working = math.inf, True
            following = await self._try_job()
            self._due, self._working = min(self._due, following), False

    async def _try_job(self) -> float:
        try:
            following = await self._job()
        except (NotSaved, discord.HTTPException, aiohttp.ClientError, TimeoutError) as error:
            log.warning("Could not %s: %s", self._task, error)
        except Exception:
            log.exception("Could not %s", self._task)
        else:
            self._retry = FIRST_RETRY
            return math.inf if following is None else following
        wait, self._retry = self._retry, min(2 * self._retry, LONGEST_RETRY)
        return self._clock() + wait


async def _sleep(seconds: float) -> None:
    """Unlike `asyncio.sleep`, this is a wait that the simulator does not hold a click for."""

    async def nothing() -> None:
        pass

    await tasks.loop(seconds=seconds, count=1)(nothing).start()
