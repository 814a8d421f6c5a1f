"""What every use case is handed, and whom it is acting for."""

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
    """Where every random deal comes from. Tests hand in a seeded one."""
    sleep: Sleep = asyncio.sleep
    """How a background job waits by that clock."""
    web_url: str | None = None
    """Where players reach the web table, ending in a slash. None while it is off."""
    calendar: Calendar = field(default_factory=Calendar)
    unwritten_erasures: set[int] = field(default_factory=set)
    """Players who asked to be erased when even that could not be written down."""
    look_ups: deque[float] = field(default_factory=deque)
    """When Discord was asked about members, in the last minute."""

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
    """What the player has just said yes to. Without it, a use case raises and they are asked."""

    start: bool = False
    help: bool = False
    replacing: Revision | None = None
    """The unfinished game that they will give up for a new one."""


class Player(NamedTuple):
    id: int
    name: str
    """What they are called where they are: in a server, their nickname if they have one."""
    guild: int | None
    """The server that they are in just now, if the bot is a member of it."""
    account_name: str = ""
    """Their display name on Discord as a whole, if it is known to differ."""
    locale: str | None = None
    """The language of their Discord, if this came from there."""
    agreed: Agreed = Agreed()
