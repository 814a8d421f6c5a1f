"""The copies that an upgrade or a restore leaves beside the database, and when they are deleted."""

import logging
import re
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from bot.store.sqlite.inspection import ROLLBACK_JOURNAL_MODE, WAL_MODE, is_sound, read_header

log = logging.getLogger(__name__)

PARTS = ("", "-wal", "-shm", "-journal")
"""The suffixes of the files that make up a database."""
DAMAGED_COPY_KEPT = timedelta(days=30)
"""How long a damaged copy is kept, so that the operator can recover games from it.

It is then deleted, because players cannot be erased from a damaged copy.
"""

_TIME_IN_A_NAME = "%Y%m%d-%H%M%S-%f"


class Copy(NamedTuple):
    path: Path
    made_at: float

    @property
    def kept_until(self) -> float:
        """The time after which this copy is deleted if it is damaged."""
        return self.made_at + DAMAGED_COPY_KEPT.total_seconds()


def set_aside(database: Path, now: datetime) -> Copy | None:
    """Rename the database's files to a dated `.bak` copy.

    Return it, or None if there were no files.
    """
    aside = database.with_name(f"{database.name}.{now.astimezone(UTC):{_TIME_IN_A_NAME}}.bak")
    # A write-ahead log that was left behind would be applied to the restored file, and corrupt it.
    parts = [part for part in PARTS if _part(database, part).exists()]
    for part in parts:
        _part(database, part).rename(_part(aside, part))
    return Copy(aside, now.timestamp()) if parts else None


def beside(database: Path) -> list[Copy]:
    """Return every copy in the database's folder, even if only its write-ahead log is left."""
    found = set()
    for path in {database, database.resolve()}:
        pattern = rf"({re.escape(path.name)}\.(?:v\d+|(\d{{8}}-\d{{6}}-\d{{6}}))\.bak)(-wal)?"
        for file in path.parent.iterdir():
            if (match := re.fullmatch(pattern, file.name)) and file.is_file():
                # A name with an impossible date is not one that a restore gave.
                with suppress(ValueError):
                    copy = file.with_name(match[1]).resolve()
                    found.add(Copy(copy, _made_at(copy if copy.exists() else file, match[2])))
    return sorted(found)


def is_damaged(path: Path) -> bool:
    """Whether a copy of the database is corrupt. The check does not change the copy's data.

    A restore makes a copy of whatever file it replaces, so this may be any file. Another program's
    database never counts as damaged. A file without an SQLite header does, since it may still hold
    players' names.
    """
    has_log = _size(_part(path, "-wal")) > 0
    if not _size(path):
        return has_log
    if _is_another_programs(path):
        return False
    # With an unknown write version, SQLite finds the file sound but will never write to it.
    if read_header(path).write_version not in (ROLLBACK_JOURNAL_MODE, WAL_MODE):
        return True
    # Closing a writable connection checkpoints the write-ahead log into the file, so a copy with a
    # log is opened read-only. Any other copy is opened writable, which SQLite needs to roll back
    # the journal of an interrupted erasure.
    address = f"{path.as_uri()}?mode={'ro' if has_log else 'rw'}"
    with closing(sqlite3.connect(address, uri=True)) as connection:
        return not is_sound(connection, thorough=True)


def is_ours(path: Path) -> bool:
    """Whether a copy is a spiderbot database. The caller has checked that it is not damaged."""
    return _size(path) > 0 and not _is_another_programs(path)


def delete_expired(database: Path, now: float) -> None:
    """Delete the damaged copies that are older than `DAMAGED_COPY_KEPT`."""
    for copy in beside(database):
        try:
            if copy.kept_until <= now and is_damaged(copy.path):
                for part in reversed(PARTS):
                    _part(copy.path, part).unlink(missing_ok=True)
                log.warning("Deleted %s: it was damaged, and its time was up.", copy.path)
        except (sqlite3.Error, OSError) as error:
            log.warning("Could not check or delete the old copy %s: %s.", copy.path, error)


def _made_at(file: Path, time_in_name: str | None) -> float:
    # A file that is renamed keeps the time of its last write, which may be long before.
    if time_in_name:
        return datetime.strptime(time_in_name, _TIME_IN_A_NAME).replace(tzinfo=UTC).timestamp()
    return file.stat().st_mtime


def _is_another_programs(path: Path) -> bool:
    header = read_header(path)
    return header.is_sqlite and not header.has_our_id


def _part(path: Path, suffix: str) -> Path:
    return Path(f"{path}{suffix}")


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
