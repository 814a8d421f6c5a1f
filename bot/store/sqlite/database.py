"""The connections to the database, and what is said when a write fails."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import aiosqlite

from bot.model.refusal import NotSaved
from bot.runtime import metrics
from bot.store.sqlite.inspection import APPLICATION_ID, DAMAGE, primary_code, scripts
from bot.store.sqlite.migrate import migrate
from bot.store.sqlite.traces import StillInUse
from bot.store.sqlite.writer import LockTimeout, Writer
from engine.language import Phrase

log = logging.getLogger(__name__)

Parameters: TypeAlias = Sequence[object] | Mapping[str, object]
Row: TypeAlias = sqlite3.Row
T = TypeVar("T")

BUSY_SECONDS = 2
"""How long a write waits for its turn in this process, and then for other processes."""
WAL_SIZE_LIMIT = 16 << 20
ROWS_AT_ONCE = 250

_TROUBLES = {
    sqlite3.SQLITE_BUSY: Phrase("My database is busy."),
    sqlite3.SQLITE_FULL: Phrase("My disk is full."),
    sqlite3.SQLITE_IOERR: Phrase("I cannot write to my disk."),
    sqlite3.SQLITE_CANTOPEN: Phrase("I cannot write to my disk."),
    sqlite3.SQLITE_READONLY: Phrase("My database is read-only."),
}


BACKING_UP = Phrase("A backup is being made.")
_DAMAGED = Phrase("My database is damaged.")


class Damaged(NotSaved):
    """Trying again will not help, and what was saved may be lost."""

    def __init__(self) -> None:
        super().__init__(_DAMAGED)
        self.args = (
            Phrase(
                "I could not do that, because my database is damaged. "
                "Please tell whoever runs this bot: they need to restore a backup."
            ),
        )


class Sql:
    """A connection as the store's modules use it: each call is one statement."""

    def __init__(
        self, connection: aiosqlite.Connection, on_error: Callable[[sqlite3.Error], None]
    ) -> None:
        self._connection, self._on_error = connection, on_error

    async def rows(self, statement: str, parameters: Parameters = ()) -> list[Row]:
        try:
            return list(await self._connection.execute_fetchall(statement, parameters))
        except sqlite3.Error as error:
            self._on_error(error)
            raise

    async def row(self, statement: str, parameters: Parameters = ()) -> Row | None:
        return next(iter(await self.rows(statement, parameters)), None)

    async def value(self, statement: str, parameters: Parameters = ()) -> Any | None:
        """The first column of the first row, or None without a row."""
        row = await self.row(statement, parameters)
        return row[0] if row else None

    async def count(self, statement: str, parameters: Parameters = ()) -> int:
        return int(await self.value(statement, parameters) or 0)

    async def run(self, statement: str, parameters: Parameters = ()) -> None:
        await self.rows(statement, parameters)

    async def insert(self, table: str, columns: Mapping[str, object]) -> int:
        """Add a row to a table that has an `id`, and give that."""
        names, values = ", ".join(columns), ", ".join(f":{name}" for name in columns)
        (row,) = await self.rows(
            f"INSERT INTO {table} ({names}) VALUES ({values}) RETURNING id", columns
        )
        return int(row["id"])

    async def run_with_rows(self, start: str, rows: Sequence[Sequence[object]]) -> None:
        """Run a statement that ends in `VALUES`, with many rows at a time.

        `run_many` takes the GIL back after every row, which is slow while another thread wants it.
        """
        for first in range(0, len(rows), ROWS_AT_ONCE):
            some = rows[first : first + ROWS_AT_ONCE]
            blanks = ", ".join("?" * len(some[0]))
            values = ", ".join([f"({blanks})"] * len(some))
            await self.run(f"{start} {values}", [value for row in some for value in row])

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
        path: Path,
        writer: Writer,
        reader: aiosqlite.Connection,
        reporter: aiosqlite.Connection,
    ) -> None:
        self._path, self._writer = path, writer
        self._readers = (reader, reporter)
        self._copies_lock = asyncio.Lock()
        self._last_write_failed = False
        self.damaged = False
        """Whether SQLite has met a page that makes no sense. Only a restore cures that."""
        self.read = Sql(reader, self._notice_damage)
        """For look-ups by key."""
        self.report = Sql(reporter, self._notice_damage)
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
            f"journal_size_limit = {WAL_SIZE_LIMIT}",
        )
        reader = await _connect(path, "query_only = ON")
        reporter = await _connect(path, "query_only = ON")
        checkpointer = await _connect(path, "query_only = ON", "fullfsync = ON")
        return cls(path, Writer(writer, checkpointer, BUSY_SECONDS), reader, reporter)

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Sql]:
        """All of the block's statements are on the disk when it ends, or none if it raises."""
        with self._errors_as_not_saved():
            async with self._writer.transaction() as connection:
                yield Sql(connection, self._notice_damage)
        self._last_write_failed = False

    async def empty_log(self) -> bool:
        """Clear the write-ahead log of old pages. False while a backup is still reading them."""
        with self._errors_as_not_saved():
            return await self._writer.empty_log()

    async def run_exclusively(self, job: Callable[[Path], None]) -> None:
        """Run a job that opens the file for itself, while this process writes nothing else."""
        with self._errors_as_not_saved():
            async with self._writer.paused():
                await asyncio.to_thread(job, self._path)

    async def run_on_copies(self, job: Callable[[Path], T]) -> T:
        """Run a job on the files that lie beside the database. It holds up no write."""
        try:
            async with self._copies_lock:
                return await asyncio.to_thread(job, self._path)
        except StillInUse as error:
            raise NotSaved(BACKING_UP) from error
        except (sqlite3.Error, OSError) as error:
            log.warning("Could not change a copy of the database beside %s: %s.", self._path, error)
            raise NotSaved(Phrase("I cannot change an old copy of my database.")) from error

    async def is_writable(self) -> bool:
        """After a failed write this tries another, so that recovery shows without a player."""
        if self._last_write_failed:
            with suppress(NotSaved):
                async with self.write() as sql:
                    await sql.run(f"PRAGMA application_id = {APPLICATION_ID}")
        return not self._last_write_failed

    async def close(self) -> None:
        for connection in self._readers:
            await connection.close()
        # The last to close folds the write-ahead log into the file.
        await self._writer.close()

    @contextmanager
    def _errors_as_not_saved(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, LockTimeout) as error:
            code = sqlite3.SQLITE_BUSY
            if isinstance(error, sqlite3.Error):
                self._notice_damage(error)
                code = primary_code(error)
            if code not in _TROUBLES:
                raise
            self._last_write_failed = True
            metrics.FAILED_WRITES.inc()
            log.warning("Could not write to the database: %s.", error)
            raise NotSaved(_TROUBLES[code]) from error

    def _notice_damage(self, error: sqlite3.Error) -> None:
        if primary_code(error) in DAMAGE:
            if not self.damaged:
                log.error(
                    "%s is damaged: stop the bot, and put a sound backup in its place with "
                    "`spiderbot restore FILE`.",
                    self._path,
                )
            self.damaged = True
            raise Damaged from error


async def _connect(path: Path, *pragmas: str) -> aiosqlite.Connection:
    connection = await aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
    connection.row_factory = sqlite3.Row
    for pragma in pragmas:
        await connection.execute_fetchall(f"PRAGMA {pragma}")
    return connection
