"""Taking turns at the one connection that writes, and sharing the wait for the disk.

A durable commit takes milliseconds on an SSD and tens of them on an SD card. So writes that are
already queued join the open transaction, each behind a savepoint, and one commit serves them all.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiosqlite


class Crowded(Exception):
    """A write's turn did not come in time."""


class _Batch:
    """The writes that have gone into the open transaction, and wait for its commit."""

    committing: asyncio.Task[None]
    error: sqlite3.Error | None = None


class Writer:
    def __init__(self, connection: aiosqlite.Connection, patience: float) -> None:
        self._connection = connection
        self._patience = patience
        # One connection means one transaction: without the lock, another task's
        # rollback would discard this write.
        self._lock = asyncio.Lock()
        self._batch: _Batch | None = None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        await self._wait_for_turn()
        batch = self._batch
        try:
            await self._run("SAVEPOINT write" if batch else "BEGIN IMMEDIATE")
            yield self._connection
            batch = batch or self._open_batch()
        except BaseException as error:
            await self._take_back(error)
            raise
        finally:
            self._lock.release()
            # Even a write that failed waits: its caller may act on what it read in the batch.
            if batch:
                await asyncio.shield(batch.committing)
        if batch.error:
            raise batch.error

    async def close(self) -> None:
        if self._batch:
            await self._batch.committing
        async with self._lock:
            await self._connection.close()

    async def _wait_for_turn(self) -> None:
        try:
            async with asyncio.timeout(self._patience):
                await self._lock.acquire()
        except TimeoutError:
            raise Crowded("too many writes are waiting") from None

    def _open_batch(self) -> _Batch:
        self._batch = batch = _Batch()
        batch.committing = asyncio.create_task(self._commit(batch))
        return batch

    async def _commit(self, batch: _Batch) -> None:
        # The lock is fair, so the batch is exactly the writes that are queued ahead of this.
        async with self._lock:
            if batch is self._batch:
                try:
                    await self._run("COMMIT")
                    self._batch = None
                except sqlite3.Error as error:
                    await self._abandon(error)

    async def _take_back(self, cause: BaseException) -> None:
        """Undo the current write alone, unless SQLite itself has failed."""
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
