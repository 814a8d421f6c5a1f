"""Copying the database while it is in use, and putting a copy back."""

import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from bot.store.sqlite.drafts import draft_beside
from bot.store.sqlite.inspection import (
    APPLICATION_ID,
    Unusable,
    explained,
    inspect,
    primary_code,
    read_only,
    scripts,
)

PRIVATE = 0o600
"""The database holds every hidden card, so only its owner may read it or a copy."""

PARTS = ("", "-wal", "-shm")
"""The suffixes of the files that make up a live database."""


def back_up(database: Path, target: Path) -> None:
    with explained(f"Could not back up {database} to {target}"):
        _check_holds_games(database)
        live = [Path(f"{database.resolve()}{part}") for part in PARTS]
        if target.resolve() in live or (target.exists() and not _is_backup(target)):
            raise Unusable(f"{target} is not an earlier backup, so it will not be replaced.")
        target.parent.mkdir(parents=True, exist_ok=True)
        copy(database, target)


def copy(database: Path, target: Path) -> None:
    with _draft(database, target, database) as draft:
        draft.replace(target)


def restore(backup: Path, database: Path, now: datetime) -> Path | None:
    """Make a backup the live database. Returns where the one that it replaces was put."""
    with explained(f"Could not restore {backup} to {database}"):
        _check_holds_games(backup)
        database = database.resolve()
        database.parent.mkdir(parents=True, exist_ok=True)
        with _draft(backup, database, database) as draft:
            _skip_lost_ids(draft, now)
            aside = _set_aside(database, now)
            draft.replace(database)
    return aside


def own_copies(database: Path) -> list[Path]:
    """The copies that an upgrade or a restore has left beside the database.

    A restore sets aside whatever was in its way, which may be no database of ours.
    """
    return sorted(
        {
            file.resolve()
            for path in (database, database.resolve())
            for file in path.parent.iterdir()
            if re.fullmatch(
                rf"{re.escape(path.name)}\.(v\d+|\d{{8}}-\d{{6}}-\d{{6}})\.bak", file.name
            )
            and file.is_file()
            and _is_ours(file)
        }
    )


def _is_ours(path: Path) -> bool:
    return _header(path)[68:] == APPLICATION_ID.to_bytes(4)


def _check_holds_games(path: Path) -> None:
    if not path.is_file() or not inspect(path, len(scripts())):
        raise Unusable(f"There is no spiderbot database at {path}.")


def _is_backup(path: Path) -> bool:
    """Whether SQLite's header says that a file is ours, and has never been in WAL mode."""
    return _is_ours(path) and _header(path)[18] == 1


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(72)


@contextmanager
def _draft(source: Path, target: Path, database: Path) -> Iterator[Path]:
    """A whole copy of one instant, safe on the disk beside `target` and ready to be renamed."""
    with draft_beside(target, database) as draft:
        draft.touch(PRIVATE)
        with read_only(source) as connection:
            connection.execute("VACUUM INTO ?", (str(draft),))
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        yield draft


def _skip_lost_ids(path: Path, now: datetime) -> None:
    """Buttons of games dealt after the backup are still out there, and must find no new game."""
    counted = "SELECT name FROM sqlite_schema WHERE type = 'table' AND sql LIKE '%AUTOINCREMENT%'"
    # Games are dealt less often than every millisecond, so the clock is ahead of any id.
    milliseconds = int(now.timestamp() * 1000)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("DELETE FROM sqlite_sequence")
        connection.execute(
            f"INSERT INTO sqlite_sequence SELECT name, ? FROM ({counted})", (milliseconds,)
        )


def _set_aside(database: Path, now: datetime) -> Path | None:
    existed = database.exists()
    if existed and _is_in_use(database):
        raise Unusable(f"Stop the bot first: {database} is in use.")
    aside = database.with_name(f"{database.name}.{now.astimezone(UTC):%Y%m%d-%H%M%S-%f}.bak")
    # A log left behind would be played into the restored file, and ruin it.
    for part in PARTS:
        if (file := Path(f"{database}{part}")).exists():
            file.rename(f"{aside}{part}")
    return aside if existed else None


def _is_in_use(database: Path) -> bool:
    with closing(sqlite3.connect(database, timeout=0)) as connection:
        try:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:
            return primary_code(error) == sqlite3.SQLITE_BUSY
    return False
