"""The connections to the database, and the transactions on them."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TypeAlias

import aiosqlite

from bot.store.migrate import migrate

Parameters: TypeAlias = Sequence[object] | Mapping[str, object]
Row: TypeAlias = sqlite3.Row

BUSY_SECONDS = 2


class Sql:
    """A connection as the store's modules use it: each call is one statement."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def rows(self, statement: str, parameters: Parameters = ()) -> list[Row]:
        return list(await self._connection.execute_fetchall(statement, parameters))

    async def row(self, statement: str, parameters: Parameters = ()) -> Row | None:
        return next(iter(await self.rows(statement, parameters)), None)

    async def run(self, statement: str, parameters: Parameters = ()) -> None:
        await self._connection.execute_fetchall(statement, parameters)

    async def run_many(self, statement: str, each: Sequence[Sequence[object]]) -> None:
        # A lone row is the common case, and `executemany` leaves a cursor to close.
        if len(each) == 1:
            await self.run(statement, each[0])
        elif each:
            await (await self._connection.executemany(statement, each)).close()


class Database:
    """Three connections, so that a move waits neither for a commit to load nor for a board."""

    def __init__(
        self,
        writer: aiosqlite.Connection,
        reader: aiosqlite.Connection,
        reporter: aiosqlite.Connection,
    ) -> None:
        self._connections = (writer, reader, reporter)
        self._writer = writer
        self._lock = asyncio.Lock()
        self.read = Sql(reader)
        """For look-ups by key."""
        self.report = Sql(reporter)
        """For queries that read many rows."""

    @classmethod
    async def open(cls, path: Path) -> "Database":
        await asyncio.to_thread(migrate, path)
        return cls(
            await _connect(path, "synchronous = FULL", "foreign_keys = ON"),
            await _connect(path, "query_only = ON"),
            await _connect(path, "query_only = ON"),
        )

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Sql]:
        """One transaction, committed when the block ends and rolled back if it raises."""
        # One connection means one transaction: without the lock, another task's
        # rollback would discard this write.
        async with self._lock:
            sql = Sql(self._writer)
            try:
                await sql.run("BEGIN IMMEDIATE")
                yield sql
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise

    async def close(self) -> None:
        async with self._lock:
            for connection in reversed(self._connections):
                await connection.close()


async def _connect(path: Path, *pragmas: str) -> aiosqlite.Connection:
    connection = await aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
    connection.row_factory = sqlite3.Row
    for pragma in pragmas:
        await connection.execute_fetchall(f"PRAGMA {pragma}")
    return connection
