"""Clearing the leftover bytes of deleted rows, and erasing a player from the database's copies."""

import logging
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path

from bot.store.sqlite import copies, drafts

log = logging.getLogger(__name__)

LOCK_TIMEOUT = 0.25
"""Seconds to wait for another connection's lock. It is short, since players' moves wait too."""


class StillInUse(Exception):
    """Raised when another connection, such as a backup's, still reads the data to be erased."""


def rewrite(path: Path, tables: Sequence[str]) -> None:
    """Rewrite tables into fresh pages, so that no bytes of their deleted rows remain in the file.

    `secure_delete` zeroes a deleted row, but not the stale copy that SQLite can leave in a page's
    unused space when it moves rows between pages. It does zero a whole page that is freed.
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
    database: Path, player: int, asked_at: float, unlinked: Mapping[str, str], named: Sequence[str]
) -> list[copies.Copy]:
    """Erase a player from the copies that were made before an upgrade or a restore.

    `unlinked` gives, by table, the SQL condition for the rows that no cascade deletes. `named`
    lists the tables that hold names. Return the damaged copies, which are not changed because a
    write could destroy what is left of them.
    """
    if not drafts.discard_abandoned(database):
        raise StillInUse
    damaged = []
    for copy in copies.beside(database):
        if copies.is_damaged(copy.path):
            log.warning("Could not erase a player from %s, which is damaged.", copy.path)
            damaged.append(copy)
        elif copies.is_ours(copy.path):
            _delete_rows(copy.path, player, asked_at, unlinked)
            rewrite(copy.path, named)
            with _connect(copy.path) as connection:
                busy, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            if busy:
                raise StillInUse
    return damaged


def _delete_rows(copy: Path, player: int, asked_at: float, unlinked: Mapping[str, str]) -> None:
    with _connect(copy) as connection:
        if _began_afresh(connection, player, asked_at):
            return
        connection.execute("PRAGMA foreign_keys = ON")
        rows_by_table = {**unlinked, "players": "id = :player"}
        for table in _present(connection, list(rows_by_table)):
            connection.execute(
                f"DELETE FROM {table} WHERE {rows_by_table[table]}", {"player": player}
            )


def _began_afresh(connection: sqlite3.Connection, player: int, asked_at: float) -> bool:
    """Whether the player in a copy was erased by this same request and has come back since.

    That happens when a restore repeats an old erasure. The player's new data must then be kept.
    """
    query = """
        SELECT 1 FROM players WHERE id = ? AND token NOT IN (SELECT token FROM erased_tokens)
            AND ? IN (SELECT asked_at FROM erased_tokens)
    """
    has_tokens = _present(connection, ["erased_tokens"])
    return bool(has_tokens and connection.execute(query, (player, asked_at)).fetchall())


def _connect(path: Path) -> closing[sqlite3.Connection]:
    # With `mode=rw`, a copy that has just been deleted is not made anew.
    address = f"{path.resolve().as_uri()}?mode=rw"
    connection = sqlite3.connect(address, LOCK_TIMEOUT, isolation_level=None, uri=True)
    connection.execute("PRAGMA secure_delete = ON")
    connection.execute("PRAGMA temp_store = MEMORY")
    # The writer alone may checkpoint the live database.
    connection.execute("PRAGMA wal_autocheckpoint = 0")
    return closing(connection)


def _present(connection: sqlite3.Connection, tables: Sequence[str]) -> list[str]:
    """Return those of the tables that exist in the database. An older copy lacks the newer ones."""
    names = {name for (name,) in connection.execute("SELECT name FROM sqlite_schema")}
    return [table for table in tables if table in names]
