"""The one connection that writes, with its lock and its group commit.

A durable commit takes milliseconds on an SSD and tens of them on an SD card. So writes that are
already queued join the open transaction, each in a savepoint, and one commit serves them all.

Before 3.51.3, SQLite can corrupt a database when one connection begins a checkpoint just as another
commits: see "The WAL-Reset Bug" at https://sqlite.org/wal.html. Its automatic checkpoints run
without the write lock, so they are off, and ours hold that lock against every other process.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import aiosqlite

COMMITS_PER_CHECKPOINT = 200
"""The number of commits between checkpoints of the write-ahead log.

With one move in each commit, this is about as often as SQLite's default of 1,000 pages.
"""


class LockTimeout(Exception):
    """Raised when a write has waited too long for this process's write lock."""


class _Batch:
    """The writes that have gone into the open transaction, and wait for its commit."""

    committing: asyncio.Task[None]
    error: sqlite3.Error | None = None


class Writer:
    def __init__(
        self, connection: aiosqlite.Connection, checkpointer: aiosqlite.Connection, timeout: float
    ) -> None:
        self._connection = connection
        # A connection cannot run a checkpoint while it holds the write lock itself.
        self._checkpointer = checkpointer
        self._commits = 0
        self._timeout = timeout
        # One connection means one transaction: without the lock, another task's
        # rollback would discard this write.
        self._lock = asyncio.Lock()
        self._batch: _Batch | None = None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        await self._acquire_lock()
        batch = self._batch
        try:
            await self._run("SAVEPOINT write" if batch else "BEGIN IMMEDIATE")
            yield self._connection
            batch = batch or self._open_batch()
        except BaseException as error:
            await self._roll_back(error)
            raise
        finally:
            self._lock.release()
            # Even a write that failed waits: its caller may act on what it read in the batch.
            if batch:
                await asyncio.shield(batch.committing)
        if batch.error:
            raise batch.error

    @asynccontextmanager
    async def paused(self) -> AsyncIterator[None]:
        """Commit the open transaction, then hold this process's write lock for the block."""
        async with self._lock:
            await self._commit_open_batch()
            yield

    async def empty_log(self) -> bool:
        """Checkpoint and truncate the write-ahead log.

        Return False if a reader still needs the log.
        """
        async with self.paused():
            # TRUNCATE takes the write lock itself, and keeps it while it waits for readers.
            # So it is tried only once nothing is left to copy.
            return await self._checkpoint() and await self._copy_log("TRUNCATE")

    async def close(self) -> None:
        if self._batch:
            await self._batch.committing
        async with self._lock:
            await self._checkpointer.close()
            await self._connection.close()

    async def _acquire_lock(self) -> None:
        try:
            async with asyncio.timeout(self._timeout):
                await self._lock.acquire()
        except TimeoutError:
            raise LockTimeout("too many writes are waiting") from None

    def _open_batch(self) -> _Batch:
        self._batch = batch = _Batch()
        batch.committing = asyncio.create_task(self._commit(batch))
        return batch

    async def _commit(self, batch: _Batch) -> None:
        # The lock is fair, so the batch is exactly the writes that are queued ahead of this.
        async with self._lock:
            if batch is self._batch:
                await self._commit_open_batch()
                self._commits += 1
                if self._commits % COMMITS_PER_CHECKPOINT == 0:
                    # What is committed is safe in the log, and a later checkpoint will copy it.
                    with suppress(sqlite3.Error):
                        await self._checkpoint()

    async def _commit_open_batch(self) -> None:
        if self._batch:
            try:
                await self._run("COMMIT")
                self._batch = None
            except sqlite3.Error as error:
                await self._abandon(error)

    async def _checkpoint(self) -> bool:
        try:
            await self._run("BEGIN IMMEDIATE")
            return await self._copy_log("PASSIVE")
        finally:
            await self._connection.rollback()

    async def _copy_log(self, mode: str) -> bool:
        """Run a checkpoint, and return whether the whole log was copied into the database file."""
        rows = await self._checkpointer.execute_fetchall(f"PRAGMA wal_checkpoint({mode})")
        ((busy, pages, copied),) = rows
        return not busy and bool(pages == copied)

    async def _roll_back(self, cause: BaseException) -> None:
        """Roll back only the current write or, if SQLite itself has failed, the whole batch."""
        if self._batch is None:
            await self._connection.rollback()
        elif isinstance(cause, sqlite3.OperationalError):
            await self._abandon(cause)
        else:
            try:
                await self._run("ROLLBACK TO write")
            except sqlite3.Error as error:
                await self._abandon(error)

    async def _abandon(self, error: sqlite3.Error) -> None:
        if self._batch:
            self._batch.error, self._batch = error, None
        await self._connection.rollback()

    async def _run(self, statement: str) -> None:
        await self._connection.execute_fetchall(statement)
