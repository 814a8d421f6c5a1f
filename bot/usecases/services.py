"""What every use case is handed, and whom it is acting for."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from random import Random, SystemRandom
from typing import NamedTuple, TypeAlias

from bot.runtime.puzzle_shelf import PuzzleShelf
from bot.runtime.workers import Workers
from bot.store.sqlite.database import Database

Clock: TypeAlias = Callable[[], float]
"""Seconds since the epoch."""


@dataclass(frozen=True)
class Services:
    database: Database
    workers: Workers
    clock: Clock
    random: Random = field(default_factory=SystemRandom)
    """Where every random deal comes from. Tests hand in a seeded one."""
    unwritten_erasures: set[int] = field(default_factory=set)
    """Players who asked to be erased when even that could not be written down."""

    @cached_property
    def puzzles(self) -> PuzzleShelf:
        return PuzzleShelf(self.workers.puzzles, Random(self.random.getrandbits(128)))

    async def close(self) -> None:
        self.puzzles.close()
        self.workers.close()
        await self.database.close()


class Player(NamedTuple):
    id: int
    name: str
    """What they are called where they are: in a server, their nickname if they have one."""
    guild: int | None
    """The server that they are in just now, if the bot is a member of it."""
    account_name: str = ""
    """Their display name on Discord as a whole, if it is known to differ."""
    welcomed: bool = False
    """They have just pressed Start on the welcome."""
