"""The dependencies that are passed to every use case, and the player for whom a use case acts."""

import asyncio
from collections import deque
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from random import Random, SystemRandom
from typing import NamedTuple

from bot.model.days import Calendar
from bot.model.saved_game import Revision
from bot.runtime.jobs import Clock, Jobs, Sleep
from bot.runtime.puzzle_shelf import PuzzleShelf
from bot.runtime.workers import Workers
from bot.store.sqlite.database import Database


@dataclass(frozen=True)
class Services:
    database: Database
    workers: Workers
    clock: Clock
    random: Random = field(default_factory=SystemRandom)
    """The random number generator for all deals. Tests pass a seeded one."""
    sleep: Sleep = asyncio.sleep
    """The function with which background jobs sleep, in the time of `clock`."""
    web_url: str | None = None
    """The public URL of the browser table, ending in a slash. None if browser play is off."""
    calendar: Calendar = field(default_factory=Calendar)
    unwritten_erasures: set[int] = field(default_factory=set)
    """The players whose request to be erased could not be saved, and is to be retried."""
    look_ups: deque[float] = field(default_factory=deque)
    """The times of the member look-ups sent to Discord in the last minute, for rate limiting."""

    @property
    def today(self) -> date:
        return self.calendar.today(self.clock())

    def is_ranked(self, day: date) -> bool:
        return self.calendar.is_ranked(day, self.clock())

    @cached_property
    def jobs(self) -> Jobs:
        return Jobs(self.clock, self.sleep)

    @cached_property
    def puzzles(self) -> PuzzleShelf:
        return PuzzleShelf(self.workers.puzzles, Random(self.random.getrandbits(128)))

    async def close(self) -> None:
        self.puzzles.close()
        self.workers.close()
        await self.database.close()


class Agreed(NamedTuple):
    """The confirmations that the player has given with this request.

    A use case that lacks a confirmation raises an exception, and the player is then asked.
    """

    start: bool = False
    help: bool = False
    replacing: Revision | None = None
    """The unfinished game that the player has agreed to give up for a new one."""


class Player(NamedTuple):
    id: int
    name: str
    """The player's display name where they are now: in a server, their nickname if they have one.
    """
    guild: int | None
    """The server that the request comes from, or None unless the bot is a member of it."""
    account_name: str = ""
    """The player's global display name on Discord. If this is empty, `name` is used instead."""
    locale: str | None = None
    """The language of the player's Discord client, if it is known."""
    agreed: Agreed = Agreed()
