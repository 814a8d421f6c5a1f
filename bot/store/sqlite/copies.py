"""The copies that an upgrade or a restore leaves beside the database, and how long they stay."""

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
"""The operator's time to rescue games from a copy that nobody can be erased from."""

_TIME_IN_A_NAME = "%Y%m%d-%H%M%S-%f"


class Copy(NamedTuple):
    path: Path
    made_at: float

    @property
    def kept_until(self) -> float:
        """When the copy may be deleted, if it is damaged."""
        return self.made_at + DAMAGED_COPY_KEPT.total_seconds()


def set_aside(database: Path, now: datetime) -> Copy | None:
    """Rename the database's files to those of a copy. Returns None if there were none."""
    aside = database.with_name(f"{database.name}.{now.astimezone(UTC):{_TIME_IN_A_NAME}}.bak")
    # A log left behind would be played into the restored file, and ruin it.
    parts = [part for part in PARTS if _part(database, part).exists()]
    for part in parts:
        _part(database, part).rename(_part(aside, part))
    return Copy(aside, now.timestamp()) if parts else None


def beside(database: Path) -> list[Copy]:
    """Every copy, even one of which only the log is left."""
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
    """Whether a copy cannot be read in full. Looking changes nothing that it holds.

    A restore sets aside whatever was in its way. Another program's database is never called
    damaged, but a file with no header is, as it may still hold every name.
    """
    has_log = _size(_part(path, "-wal")) > 0
    if not _size(path):
        return has_log
    if _is_another_programs(path):
        return False
    # With an unknown write version, SQLite finds the file sound but will never write to it.
    if read_header(path).write_version not in (ROLLBACK_JOURNAL_MODE, WAL_MODE):
        return True
    # Closing a connection that may write folds the log into the file. But only such a connection
    # can roll back the journal of an erasure that was killed.
    address = f"{path.as_uri()}?mode={'ro' if has_log else 'rw'}"
    with closing(sqlite3.connect(address, uri=True)) as connection:
        return not is_sound(connection, thorough=True)


def is_ours(path: Path) -> bool:
    """Whether a copy that is not damaged is a database of ours."""
    return _size(path) > 0 and not _is_another_programs(path)


def delete_expired(database: Path, now: float) -> None:
    """Delete the damaged copies whose time is up, whether or not anyone has asked to be erased."""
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
