"""The connections to the database, and what is said when a write fails."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import TypeAlias

import aiosqlite

from bot.model.refusal import Refusal
from bot.runtime import metrics
from bot.store.sqlite.inspection import APPLICATION_ID, primary_code, scripts
from bot.store.sqlite.migrate import migrate
from bot.store.sqlite.writer import Crowded, Writer

log = logging.getLogger(__name__)

Parameters: TypeAlias = Sequence[object] | Mapping[str, object]
Row: TypeAlias = sqlite3.Row

BUSY_SECONDS = 2
"""How long a write waits for its turn in this process, and then for other processes."""
LONGEST_LOG = 16 << 20

_TROUBLES = {
    sqlite3.SQLITE_BUSY: "my database is busy",
    sqlite3.SQLITE_FULL: "my disk is full",
    sqlite3.SQLITE_IOERR: "I cannot write to my disk",
    sqlite3.SQLITE_CANTOPEN: "I cannot write to my disk",
    sqlite3.SQLITE_READONLY: "my database is read-only",
}


class NotSaved(Refusal):
    """A write that failed through no fault of its own, and may work later."""

    def __init__(self, trouble: str) -> None:
        super().__init__(
            f"I could not save that, because {trouble}. Your game is as it was: try again soon."
        )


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
    """Separate connections, so that a move waits neither for a commit to load nor for a board."""

    def __init__(
        self,
        writer: Writer,
        reader: aiosqlite.Connection,
        reporter: aiosqlite.Connection,
    ) -> None:
        self._writer = writer
        self._readers = (reader, reporter)
        self._troubled = False
        self.read = Sql(reader)
        """For look-ups by key."""
        self.report = Sql(reporter)
        """For queries that read many rows."""

    @classmethod
    async def open(cls, path: Path, *, durable: bool = True) -> "Database":
        """Unless it is `durable`, a commit does not wait for the disk."""
        await asyncio.to_thread(migrate, path, scripts())
        writer = await _connect(
            path,
            f"synchronous = {'FULL' if durable else 'NORMAL'}",
            "fullfsync = ON",  # macOS does not reach the disk without it.
            "foreign_keys = ON",
            "secure_delete = ON",  # What a player erases must not linger in free pages.
            "temp_store = MEMORY",
            "wal_autocheckpoint = 0",  # The writer does it, more safely.
            f"journal_size_limit = {LONGEST_LOG}",
        )
        reader = await _connect(path, "query_only = ON")
        reporter = await _connect(path, "query_only = ON")
        checkpointer = await _connect(path, "query_only = ON", "fullfsync = ON")
        return cls(Writer(writer, checkpointer, BUSY_SECONDS), reader, reporter)

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Sql]:
        """All of the block's statements are on the disk when it ends, or none if it raises."""
        try:
            async with self._writer.transaction() as connection:
                yield Sql(connection)
        except (sqlite3.Error, Crowded) as error:
            code = primary_code(error) if isinstance(error, sqlite3.Error) else sqlite3.SQLITE_BUSY
            if code not in _TROUBLES:
                raise
            self._troubled = True
            metrics.FAILED_WRITES.inc()
            log.warning("Could not write to the database: %s.", error)
            raise NotSaved(_TROUBLES[code]) from error
        self._troubled = False

    async def empty_log(self) -> bool:
        """Clear the write-ahead log of old pages. False if that cannot be done just now."""
        return await self._writer.empty_log()

    async def is_writable(self) -> bool:
        """After a failed write this tries another, so that recovery shows without a player."""
        if self._troubled:
            with suppress(NotSaved):
                async with self.write() as sql:
                    await sql.run(f"PRAGMA application_id = {APPLICATION_ID}")
        return not self._troubled

    async def close(self) -> None:
        for connection in self._readers:
            await connection.close()
        # The last to close folds the write-ahead log into the file.
        await self._writer.close()


async def _connect(path: Path, *pragmas: str) -> aiosqlite.Connection:
    connection = await aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
    connection.row_factory = sqlite3.Row
    for pragma in pragmas:
        await connection.execute_fetchall(f"PRAGMA {pragma}")
    return connection
