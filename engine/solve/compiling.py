"""Getting every kernel ready before a player needs it."""

import multiprocessing
import os
import pkgutil
from collections.abc import Callable, Iterable
from importlib import import_module
from multiprocessing.connection import wait
from pathlib import Path

from engine.solve.compiled import is_cached

MOST_AT_ONCE = 2
"""Each compiler takes about 200 MiB, and a small server has little to spare."""


def warm_up() -> None:
    """Compile every kernel, or load it from the cache.

    Each package of kernels has a module `warm_up`, whose function of that name calls them all.
    """
    found = pkgutil.iter_modules([str(Path(__file__).parent)], "engine.solve.")
    warm_ups = {
        each.name: import_module(f"{each.name}.warm_up").warm_up for each in found if each.ispkg
    }
    # Backwards, so that Spider, which takes longest, starts first.
    _run_apart(warm_ups[package] for package in reversed(warm_ups) if not is_cached(package))
    for load in warm_ups.values():
        load()


def _run_apart(jobs: Iterable[Callable[[], None]]) -> None:
    """Each in a process of its own, since the compiler uses one core and never frees its memory."""
    at_once = min(os.cpu_count() or 1, MOST_AT_ONCE)
    running: list[multiprocessing.context.SpawnProcess] = []
    for job in jobs:
        if len(running) == at_once:
            ended = wait([child.sentinel for child in running])
            running = [child for child in running if child.sentinel not in ended]
        running.append(multiprocessing.get_context("spawn").Process(target=job, daemon=True))
        running[-1].start()
    for child in running:
        child.join()
