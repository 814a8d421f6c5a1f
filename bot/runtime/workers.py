"""Worker threads with bounded queues, which keep searches off the event loop.

Each kind of search has its own thread, so that a slow kind does not delay a quick one.
"""

import asyncio
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

from bot.model.refusal import Refusal
from bot.runtime import metrics
from engine.language import Phrase

T = TypeVar("T")


class Busy(Refusal):
    pass


class Queue:
    """One worker thread with a bounded queue, in which each player may have one job.

    `working` is the set of players who have a job queued or running. Queues may share that set.
    """

    def __init__(self, name: str, places: int, working: set[int], niceness: int = 0) -> None:
        self._free_places = places
        self._working = working
        self._thread = ThreadPoolExecutor(1, name, _lower_priority, (niceness,))
        self._searches = metrics.SEARCHES.labels(name)

    async def run(self, player: int, job: Callable[[], T]) -> T:
        if player in self._working:
            raise Busy(Phrase("I am still busy with your last request. Try again in a moment."))
        if not self._free_places:
            raise Busy(Phrase("The solver is busy, try again in a moment. Nothing was lost."))
        self._working.add(player)
        self._free_places -= 1
        try:
            with self._searches.track_inprogress():
                return await asyncio.get_running_loop().run_in_executor(
                    self._thread, copy_context().run, job
                )
        finally:
            self._free_places += 1
            self._working.discard(player)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)


class Workers:
    def __init__(self) -> None:
        working: set[int] = set()
        self.glance = Queue("glance", 3, set())
        """The queue for Finish and the coach. A move waits for these, so it is very short."""
        self.quick = Queue("quick", 16, working)
        """The queue for hints and deals, which take some tens of milliseconds each."""
        self.slow = Queue("slow", 8, working, niceness=5)
        """The queue for Rescue, reviews and replays, which take up to a few seconds each."""
        self.puzzles = Queue("puzzles", 8, set(), niceness=5)
        """The queue for generating puzzles, nearly always before they are asked for."""
        self.chains = Queue("chains", 8, set(), niceness=5)
        """The queue for long chains of typed moves, which take some tens of milliseconds each."""
        self.yardsticks = Queue("yardsticks", 32, set(), niceness=5)
        """The queue for playing a daily's or a race's deal by Hint. Each result is stored."""
        self.verdicts = Queue("verdicts", 8, set(), niceness=10)
        """The queue for reviewing a game that has just ended in a browser, before anyone asks."""

    def close(self) -> None:
        for queue in vars(self).values():
            queue.close()


def _lower_priority(niceness: int) -> None:
    # On one core a long search would otherwise take half the processor from everyone's clicks.
    # Only Linux gives each thread a priority of its own.
    if sys.platform == "linux":
        thread = threading.get_native_id()
        os.setpriority(os.PRIO_PROCESS, thread, os.getpriority(os.PRIO_PROCESS, thread) + niceness)
