"""Compiling the solvers' numba kernels in advance, so that no player waits for them."""

import multiprocessing
import os
import pkgutil
from collections.abc import Callable, Iterable
from importlib import import_module
from multiprocessing.connection import wait
from pathlib import Path

from engine.solve.compiled import is_cached

MOST_AT_ONCE = 2
"""The most compiler processes to run at once. Each takes about 200 MiB of memory."""


def warm_up() -> None:
    """Compile every kernel, or load it from the cache.

    Each package of kernels has a module `warm_up`, whose function of that name calls them all.
    """
    found = pkgutil.iter_modules([str(Path(__file__).parent)], "engine.solve.")
    warm_ups = {
        each.name: import_module(f"{each.name}.warm_up").warm_up for each in found if each.ispkg
    }
    # In reverse order, so that Spider, which takes longest to compile, starts first.
    _run_in_processes(warm_ups[package] for package in reversed(warm_ups) if not is_cached(package))
    for load in warm_ups.values():
        load()


def _run_in_processes(jobs: Iterable[Callable[[], None]]) -> None:
    """Run each job in a child process, a few at a time, and wait for them all.

    Numba's compiler uses one core and never frees its memory, so it is kept out of this process.
    """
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
