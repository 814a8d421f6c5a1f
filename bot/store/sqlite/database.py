"""The connections to the database, and turning SQLite's errors into messages for the player."""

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
"""The timeout for this process's write lock, and then again for SQLite's lock on the file."""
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
    """Raised when the database is corrupt. Retrying will not help, and saved data may be lost."""

    def __init__(self) -> None:
        super().__init__(_DAMAGED)
        self.args = (
            Phrase(
                "I could not do that, because my database is damaged. "
                "Please tell whoever runs this bot: they need to restore a backup."
            ),
        )


class Sql:
    """A wrapper around a connection, with the methods by which the store's modules run SQL."""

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
        """Return the first column of the first row, or None if there is no row."""
        row = await self.row(statement, parameters)
        return row[0] if row else None

    async def count(self, statement: str, parameters: Parameters = ()) -> int:
        return int(await self.value(statement, parameters) or 0)

    async def run(self, statement: str, parameters: Parameters = ()) -> None:
        await self.rows(statement, parameters)

    async def insert(self, table: str, columns: Mapping[str, object]) -> int:
        """Insert a row into a table that has an `id` column, and return the new id."""
        names, values = ", ".join(columns), ", ".join(f":{name}" for name in columns)
        (row,) = await self.rows(
            f"INSERT INTO {table} ({names}) VALUES ({values}) RETURNING id", columns
        )
        return int(row["id"])

    async def run_with_rows(self, start: str, rows: Sequence[Sequence[object]]) -> None:
        """Insert many rows, in batches. `start` is the statement up to and including `VALUES`.

        This is faster than `run_many` while another thread is busy, because `run_many` has to
        acquire the GIL again after every row.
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
    """The open database, with separate connections for writes, quick reads and long reads.

    Loading a game therefore waits neither for a commit nor for a leaderboard's query.
    """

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
        """Whether SQLite has reported corruption. Only restoring a backup fixes that."""
        self.read = Sql(reader, self._notice_damage)
        """The read-only connection for quick look-ups by key."""
        self.report = Sql(reporter, self._notice_damage)
        """The read-only connection for slow queries that read many rows."""

    @classmethod
    async def open(cls, path: Path, *, durable: bool = True) -> "Database":
        """Create or migrate the database, and connect to it.

        If `durable` is False, a commit does not wait for its data to reach the disk.
        """
        await asyncio.to_thread(migrate, path, scripts())
        writer = await _connect(
            path,
            f"synchronous = {'FULL' if durable else 'NORMAL'}",
            "fullfsync = ON",  # macOS does not reach the disk without it.
            "foreign_keys = ON",
            "secure_delete = ON",  # What a player erases must not linger in free pages.
            "temp_store = MEMORY",
            "wal_autocheckpoint = 0",  # `Writer` runs the checkpoints, under the write lock.
            f"journal_size_limit = {WAL_SIZE_LIMIT}",
        )
        reader = await _connect(path, "query_only = ON")
        reporter = await _connect(path, "query_only = ON")
        checkpointer = await _connect(path, "query_only = ON", "fullfsync = ON")
        return cls(path, Writer(writer, checkpointer, BUSY_SECONDS), reader, reporter)

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Sql]:
        """Run the block as one transaction: committed when it ends, or rolled back if it raises.

        Raises `NotSaved` if the database is busy or cannot be written.
        """
        with self._errors_as_not_saved():
            async with self._writer.transaction() as connection:
                yield Sql(connection, self._notice_damage)
        self._last_write_failed = False

    async def empty_log(self) -> bool:
        """Checkpoint and truncate the write-ahead log.

        Return False if a reader still needs the log.
        """
        with self._errors_as_not_saved():
            return await self._writer.empty_log()

    async def run_exclusively(self, job: Callable[[Path], None]) -> None:
        """Run `job` in a thread, given the database's path, with this process's writes paused."""
        with self._errors_as_not_saved():
            async with self._writer.paused():
                await asyncio.to_thread(job, self._path)

    async def run_on_copies(self, job: Callable[[Path], T]) -> T:
        """Run `job`, which works on the database's copies, in a thread and return its result.

        The job is given the live database's path. Such jobs run one at a time, and block no write.
        """
        try:
            async with self._copies_lock:
                return await asyncio.to_thread(job, self._path)
        except StillInUse as error:
            raise NotSaved(BACKING_UP) from error
        except (sqlite3.Error, OSError) as error:
            log.warning("Could not change a copy of the database beside %s: %s.", self._path, error)
            raise NotSaved(Phrase("I cannot change an old copy of my database.")) from error

    async def is_writable(self) -> bool:
        """Whether writes to the database are working.

        After a failed write this makes a test write, so that a recovery is noticed even if nobody
        plays.
        """
        if self._last_write_failed:
            with suppress(NotSaved):
                async with self.write() as sql:
                    await sql.run(f"PRAGMA application_id = {APPLICATION_ID}")
        return not self._last_write_failed

    async def close(self) -> None:
        for connection in self._readers:
            await connection.close()
        # The last connection to close checkpoints the write-ahead log, so the writer goes last.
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
