"""Creating the database, and bringing an older one up to date."""

import logging
import os
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from bot.store.sqlite import drafts
from bot.store.sqlite.backups import PRIVATE, copy
from bot.store.sqlite.inspection import (
    APPLICATION_ID,
    Unusable,
    explained,
    inspect,
    primary_code,
    version_of,
)

log = logging.getLogger(__name__)

LOCK_TIMEOUT = 120
"""Seconds to wait for another process that is migrating the same file."""


def migrate(path: Path, scripts: Sequence[str]) -> None:
    """Create the database if needed, and apply its missing migrations in one transaction.

    Several processes may call this at once.
    """
    if sqlite3.sqlite_version_info < (3, 37):  # For STRICT tables.
        raise Unusable("This Python's SQLite is older than 3.37: use one that uv has installed.")
    with explained(f"Could not open the database {path}"):
        _check_writable(path)
        drafts.tidy(path)
        inspected = inspect(path, len(scripts))
        with closing(
            sqlite3.connect(path, isolation_level=None, timeout=LOCK_TIMEOUT)
        ) as connection:
            if inspected == 0:
                # Set before WAL mode is on, so that the id is in the file's own header at once.
                connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute("PRAGMA wal_autocheckpoint = 0")  # writer.py explains why.
            _use_write_ahead_log(connection)
            if inspected < len(scripts):
                _upgrade(connection, path, scripts)


def _check_writable(path: Path) -> None:
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(PRIVATE)
    if path.is_dir():
        raise Unusable(f"{path} is a folder: give the path of a file in it.")
    # SQLite would open the file read-only without a word, and stay so until a restart.
    if not (os.access(path, os.W_OK) and os.access(path.resolve().parent, os.W_OK)):
        raise Unusable(f"Let this user write to {path} and to the folder that it is in.")


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    # When two processes switch at once, SQLite fails one of them without waiting.
    deadline = time.monotonic() + LOCK_TIMEOUT
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if primary_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.05)


def _upgrade(connection: sqlite3.Connection, path: Path, scripts: Sequence[str]) -> None:
    # A migration that rebuilds a table must not leave old rows in free pages, where an erasure
    # would miss them.
    connection.execute("PRAGMA secure_delete = ON")
    connection.execute("BEGIN IMMEDIATE")
    # Read again under the lock: another process may have done the work while this one waited.
    version = version_of(connection, path, len(scripts))
    if 0 < version < len(scripts):
        backup = path.with_name(f"{path.name}.v{version}.bak")
        with explained(f"Could not back up {path}, so it was not upgraded"):
            copy(path, backup)
        log.info("Upgrading the database. It is backed up as %s.", backup)
    with explained(f"Could not upgrade {path}, so it was left as it is"):
        apply_scripts(connection, scripts, version)
        connection.execute("COMMIT")


def apply_scripts(connection: sqlite3.Connection, scripts: Sequence[str], version: int) -> None:
    """Run the migrations that come after `version`, inside the caller's open transaction."""
    for script in scripts[version:]:
        for statement in _statements(script):
            connection.execute(statement)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {len(scripts)}")


def _statements(script: str) -> Iterator[str]:
    """Split an SQL script into its statements.

    `executescript` cannot be used instead, because it commits first and so releases the lock.
    """
    statement = ""
    for piece in script.split(";"):
        statement += f"{piece};"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement
