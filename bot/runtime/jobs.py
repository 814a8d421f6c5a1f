"""Background jobs, each run when it is next due, or when it is woken."""

import asyncio
import contextvars
import logging
import math
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from bot.model.refusal import NotSaved

log = logging.getLogger(__name__)

SHORTEST_SLEEP = 0.01
"""The shortest sleep, in seconds. A timer may fire slightly early, and must not then spin."""
FIRST_RETRY, LONGEST_RETRY = 10, 3600
AT_ONCE, SOON, IN_A_WHILE = 1, 2, 30
"""Delays, in seconds, before a woken job runs. They let one run serve many clicks."""

Clock: TypeAlias = Callable[[], float]
"""A function that returns the time, in seconds since the epoch."""
Sleep: TypeAlias = Callable[[float], Awaitable[object]]
Job: TypeAlias = Callable[[], Awaitable[float | None]]
"""A function that does whatever work is due, and returns the time of its next run, or None."""


class Jobs:
    def __init__(self, clock: Clock, sleep: Sleep) -> None:
        self.clock, self.sleep = clock, sleep
        self._after_a_move: dict[Alarm, float] = {}
        self.context = contextvars.copy_context()
        """The context variables that jobs run with, so that none inherits those of its waker."""

    def add(self, task: str, job: Job, after_a_move: float = IN_A_WHILE) -> "Alarm":
        """Register a job, and return the alarm that runs it.

        `task` names the job in the log, after the words "Could not". `after_a_move` is the most
        seconds that the job waits when it is woken by a mere move.
        """
        alarm = Alarm(task, job, self)
        self._after_a_move[alarm] = after_a_move
        return alarm

    def wake(self, *, only_a_move: bool = False) -> None:
        """Schedule every job to run soon, since any request may have created work.

        With `only_a_move` the jobs wait longer, since a move seldom creates urgent work.
        """
        for alarm, delay in self._after_a_move.items():
            alarm.set(delay if only_a_move else AT_ONCE)

    def start(self) -> None:
        self.context = contextvars.copy_context()
        for alarm in self._after_a_move:
            alarm.set()

    async def stop(self) -> None:
        for alarm in self._after_a_move:
            await alarm.stop()


class Alarm:
    """The timer that runs one background job, never twice at once.

    A failed job is retried with exponential backoff.
    """

    def __init__(self, task: str, job: Job, jobs: Jobs) -> None:
        self._task, self._job, self._jobs, self._clock = task, job, jobs, jobs.clock
        self._due = math.inf
        self._runner: asyncio.Task[None] | None = None
        self._working = self._stopped = False
        self._retry = FIRST_RETRY

    def set(self, seconds: float = 0) -> None:
        """Run the job within this many seconds."""
        now = self._clock()
        # A sleep does not end sooner because the clock has been set forward.
        has_overslept = self._due < now - AT_ONCE
        if self._stopped or (now + seconds >= self._due and not has_overslept):
            return
        self._due = min(now + seconds, self._due)
        if not self._working:
            if self._runner:
                self._runner.cancel()
            self._runner = self._jobs.context.copy().run(asyncio.create_task, self._run())

    async def stop(self) -> None:
        self._stopped = True
        if self._runner:
            self._runner.cancel()
            await asyncio.wait([self._runner])

    async def _run(self) -> None:
        while self._due < math.inf:
            if (left := self._due - self._clock()) > 0:
                await self._jobs.sleep(max(left, SHORTEST_SLEEP))
            self._due, self._working = math.inf, True
            following = await self._try_job()
            self._due, self._working = min(self._due, following), False

    async def _try_job(self) -> float:
        try:
            following = await self._job()
        except (NotSaved, TimeoutError) as error:
            log.warning("Could not %s: %s", self._task, error)
        except Exception:
            log.exception("Could not %s", self._task)
        else:
            self._retry = FIRST_RETRY
            return math.inf if following is None else following
        wait, self._retry = self._retry, min(2 * self._retry, LONGEST_RETRY)
        return self._clock() + wait
