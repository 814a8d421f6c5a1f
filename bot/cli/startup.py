"""Start-up and shutdown steps that the real bot and the demo share."""

import asyncio
import gc
import logging
import signal
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.model.days import Calendar
from bot.render import picture
from bot.runtime.workers import Workers
from bot.store.sqlite.database import Database
from bot.usecases.services import Services
from engine.solve import compiled, solver

log = logging.getLogger(__name__)

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
"""The signals that stop the bot: Ctrl+C, and the one that Docker and systemd send."""


def warm_up() -> None:
    if not compiled.is_cached():
        log.info("Compiling the solvers. This takes up to a minute, and only once.")
    solver.warm_up()
    picture.warm_up()
    collect_garbage_seldom()
    # A click releases the GIL dozens of times, and each time a busy thread may hold it this long.
    sys.setswitchinterval(0.001)


def collect_garbage_seldom() -> None:
    # Everything loaded so far lives for good. Unless it is frozen, every full collection scans it
    # again while clicks wait.
    gc.collect()
    gc.freeze()
    # At the usual 700, a thousand open pages bring a full collection, and its pause, every few
    # seconds.
    gc.set_threshold(10_000)


@asynccontextmanager
async def open_services(
    database: Path, durable: bool = True, web_url: str | None = None, zone: str = "UTC"
) -> AsyncIterator[Services]:
    opened = await Database.open(database, durable=durable)
    services = Services(opened, Workers(), time.time, web_url=web_url, calendar=Calendar(zone))
    try:
        yield services
    finally:
        await services.close()


def exit_on_stop_signal() -> None:
    """Make a stop signal exit the process at once.

    This is for start-up, when there is no work to finish and compiling must not delay a stop.
    """
    for number in STOP_SIGNALS:
        signal.signal(number, lambda *_: sys.exit(0))


def stop_signal() -> asyncio.Event:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in STOP_SIGNALS:
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop
