"""What every use case is handed, and whom it is acting for."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import NamedTuple, TypeAlias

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

    async def close(self) -> None:
        self.workers.close()
        await self.database.close()


class Player(NamedTuple):
    id: int
    name: str
    guild: int | None
    """The server that they are in just now, if the bot is a member of it."""
