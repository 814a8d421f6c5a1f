"""Clearing what deleted rows leave behind, in the database's pages and in the bot's own copies."""

import logging
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path

from bot.store.sqlite import drafts
from bot.store.sqlite.backups import PARTS, own_copies
from bot.store.sqlite.inspection import is_sound

log = logging.getLogger(__name__)

PATIENCE = 0.25
"""Seconds to wait for another connection. Players' moves wait too, so it is short."""


class StillRead(Exception):
    """Another connection, such as a backup's, is still reading what is to be cleared."""


def rewrite(path: Path, tables: Sequence[str]) -> None:
    """Write tables into fresh pages.

    `secure_delete` zeroes a deleted row, but not the stale copy that SQLite can leave in a page's
    unused space when it moves rows between pages. It does zero a whole page that is given up.
    """
    # Foreign keys are off on a new connection, so emptying a table touches no other.
    with _connect(path) as connection:
        connection.execute("BEGIN IMMEDIATE")
        for table in _present(connection, tables):
            connection.execute(f"CREATE TEMP TABLE spare AS SELECT * FROM {table}")
            connection.execute(f"DELETE FROM {table}")
            connection.execute(f"INSERT INTO {table} SELECT * FROM spare")
            connection.execute("DROP TABLE spare")
        connection.execute("COMMIT")


def erase_from_copies(
    database: Path, player: int, unlinked: Mapping[str, str], named: Sequence[str]
) -> None:
    """Erase a player from the copies that were made before an upgrade or a restore.

    `unlinked` picks the rows that no foreign key reaches, and `named` has the tables with names.
    """
    if not drafts.discard_abandoned(database):
        raise StillRead
    for copy in own_copies(database):
        if not _is_sound(copy):
            log.warning("Deleting %s: it is damaged, so nobody can be erased from it.", copy)
            for part in reversed(PARTS):
                Path(f"{copy}{part}").unlink(missing_ok=True)
            continue
        with _connect(copy) as connection:
            connection.execute("PRAGMA foreign_keys = ON")
            for table in _present(connection, list(unlinked)):
                connection.execute(
                    f"DELETE FROM {table} WHERE {unlinked[table]}", {"player": player}
                )
            connection.execute("DELETE FROM players WHERE id = ?", (player,))
        rewrite(copy, named)
        with _connect(copy) as connection:
            busy, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        if busy:
            raise StillRead


def _is_sound(copy: Path) -> bool:
    with _connect(copy) as connection:
        return is_sound(connection)


def _connect(path: Path) -> closing[sqlite3.Connection]:
    # With `mode=rw`, a copy that has just been deleted is not made anew.
    address = f"{path.resolve().as_uri()}?mode=rw"
    connection = sqlite3.connect(address, PATIENCE, isolation_level=None, uri=True)
    connection.execute("PRAGMA secure_delete = ON")
    connection.execute("PRAGMA temp_store = MEMORY")
    # The writer alone may checkpoint the live database.
    connection.execute("PRAGMA wal_autocheckpoint = 0")
    return closing(connection)


def _present(connection: sqlite3.Connection, tables: Sequence[str]) -> list[str]:
    """An older copy lacks the newer tables."""
    names = {name for (name,) in connection.execute("SELECT name FROM sqlite_schema")}
    return [table for table in tables if table in names]
