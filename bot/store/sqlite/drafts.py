"""Drafts, which are the temporary files of a backup or a restore, and cleaning up abandoned ones.

A draft is in its target's folder, which may be anywhere. So a lock file beside the database records
the draft's path, and stays locked while the draft is in use. An unlocked lock file marks an
abandoned draft. The lock file is a tiny SQLite database, since SQLite's locks work on every system.
"""

import glob
import logging
import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.store.sqlite.inspection import primary_code

log = logging.getLogger(__name__)


@contextmanager
def draft_beside(target: Path, database: Path) -> Iterator[Path]:
    """Yield a path for a temporary file beside `target`, and delete the file when the block ends.

    If the process is killed first, a later `discard_abandoned` deletes the file.
    """
    tidy(database)
    name = secrets.token_hex(4)
    draft = target.resolve().with_name(f".{target.name}.{name}.draft")
    lock_file = Path(f"{database.resolve()}.{name}.copying")
    try:
        with _locked(lock_file, timeout=5) as connection:
            connection.execute("CREATE TABLE draft (path BLOB)")
            connection.execute("INSERT INTO draft VALUES (?)", (bytes(draft),))
            connection.execute("COMMIT")
            yield draft
    finally:
        _discard(draft, lock_file)


def tidy(database: Path) -> None:
    """Delete abandoned drafts, and only log any error.

    A draft that belongs to another system user must not stop the bot's start or a backup.
    """
    try:
        discard_abandoned(database)
    except (sqlite3.Error, OSError) as error:
        log.warning("Could not delete an abandoned backup of %s: %s.", database, error)


def discard_abandoned(database: Path) -> bool:
    """Delete the drafts of processes that were killed. Return False if a draft is still in use."""
    database, none_left = database.resolve(), True
    for lock_file in database.parent.glob(f"{glob.escape(database.name)}.*.copying"):
        try:
            with _locked(lock_file, timeout=0) as connection:
                written = connection.execute("SELECT 1 FROM sqlite_schema").fetchall()
                paths = written and connection.execute("SELECT path FROM draft").fetchall()
        except sqlite3.OperationalError as error:
            if primary_code(error) != sqlite3.SQLITE_BUSY:
                raise
            none_left = False
        else:
            # An empty lock file is left alone: it has no draft yet, and its process may be about to
            # lock it.
            for (path,) in paths:
                _discard(Path(os.fsdecode(path)), lock_file)
    return none_left


@contextmanager
def _locked(lock_file: Path, timeout: float) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(lock_file, timeout, isolation_level=None)) as connection:
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        connection.execute("PRAGMA journal_mode = MEMORY")
        connection.execute("BEGIN EXCLUSIVE")
        yield connection


def _discard(draft: Path, lock_file: Path) -> None:
    for file in (Path(f"{draft}-journal"), draft, lock_file):
        file.unlink(missing_ok=True)
