"""What every use case is handed, and whom it is acting for."""

from collections.abc import Callable
from dataclasses import dataclass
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

    async def close(self) -> None:
        self.workers.close()
        await self.database.close()


class Player(NamedTuple):
    id: int
    name: str
    guild: int | None
    """The server that they are in just now, if the bot is a member of it."""
