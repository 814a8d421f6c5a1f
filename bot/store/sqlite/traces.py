"""Clearing what deleted rows leave behind, in the database's pages and in the bot's own copies."""

import logging
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path

from bot.store.sqlite import copies, drafts

log = logging.getLogger(__name__)

LOCK_TIMEOUT = 0.25
"""Seconds to wait for another connection. Players' moves wait too, so it is short."""


class StillInUse(Exception):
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
    database: Path, player: int, asked_at: float, unlinked: Mapping[str, str], named: Sequence[str]
) -> list[copies.Copy]:
    """Erase a player from the copies that were made before an upgrade or a restore.

    `unlinked` picks the rows that no foreign key reaches, and `named` has the tables with names.
    Returns the damaged copies. They are left as they are, since a write could ruin what is left.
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
    """Whether a copy has had this very erasure, which a restore repeats, and the player is back."""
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
    """An older copy lacks the newer tables."""
    names = {name for (name,) in connection.execute("SELECT name FROM sqlite_schema")}
    return [table for table in tables if table in names]
