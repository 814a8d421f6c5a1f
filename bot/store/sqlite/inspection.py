"""Checking that a file is an undamaged spiderbot database, without writing to it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from bot.model.refusal import Refusal

APPLICATION_ID = int.from_bytes(b"Spdr")
ROLLBACK_JOURNAL_MODE, WAL_MODE = 1, 2
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Unusable(Refusal):
    """Raised when a database or backup cannot be used. Its message tells the operator why."""


class Header(NamedTuple):
    """What the first bytes of a file say about it, if they are read as an SQLite header."""

    is_sqlite: bool
    has_our_id: bool
    write_version: int
    """The journal mode: `ROLLBACK_JOURNAL_MODE` or `WAL_MODE`, unless the file is damaged."""


def read_header(path: Path) -> Header:
    """Read a file's header without opening it in SQLite. The file may be of any kind or size."""
    with path.open("rb") as file:
        header = file.read(72)
    return Header(
        is_sqlite=header.startswith(b"SQLite format 3"),
        has_our_id=header[68:72] == APPLICATION_ID.to_bytes(4),
        write_version=int.from_bytes(header[18:19]),
    )


def scripts() -> list[str]:
    """Return the SQL of the migrations in order. `user_version` counts those that were applied."""
    folder = files("bot.store.sqlite") / "migrations"
    names = sorted(entry.name for entry in folder.iterdir() if entry.name.endswith(".sql"))
    return [(folder / name).read_text(encoding="utf-8") for name in names]


def read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def primary_code(error: sqlite3.Error) -> int:
    """Return an error's SQLite result code without the extended part, or 0 if Python raised it."""
    code: int = getattr(error, "sqlite_errorcode", 0)
    return code & 0xFF


@contextmanager
def explained(failure: str) -> Iterator[None]:
    """Re-raise SQLite and OS errors as `Unusable`, with a message that begins with `failure`."""
    try:
        yield
    except sqlite3.Error as error:
        raise Unusable(f"{failure}: {error}.") from error
    except OSError as error:
        raise Unusable(f"{failure}: {(error.strerror or str(error)).lower()}.") from error


def inspect(path: Path, latest: int) -> int:
    """Check the database at `path`, and return its schema version, which is 0 if it is empty.

    Raises `Unusable` if it is damaged, another program's, or newer than version `latest`. The check
    reads every page.
    """
    try:
        with read_only(path) as connection:
            version = version_of(connection, path, latest)
            sound = is_sound(connection)
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if not _means_damage(error):
            raise
        sound = False
    if not sound:
        raise Unusable(
            f"{path} is damaged or is not a database, so it was left as it is: "
            "put a sound backup in its place with `spiderbot restore FILE`."
        )
    return version


def is_sound(connection: sqlite3.Connection, *, thorough: bool = False) -> bool:
    """Whether the database passes SQLite's integrity check, which reads every page.

    A `thorough` check also compares each index with its table.
    """
    check = "integrity_check" if thorough else "quick_check"
    try:
        return connection.execute(f"PRAGMA {check}(1)").fetchall() == [("ok",)]
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if not _means_damage(error):
            raise
        return False


def _means_damage(error: sqlite3.DatabaseError | UnicodeDecodeError) -> bool:
    # SQLite's message quotes a garbled schema, and Python then fails to decode the message.
    if isinstance(error, UnicodeDecodeError):
        return True
    return primary_code(error) in DAMAGE or str(error) == "unsupported file format"


def version_of(connection: sqlite3.Connection, path: Path, latest: int) -> int:
    # One statement, so that another process cannot migrate between the reads of the three values.
    owner, version, objects = connection.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if owner != APPLICATION_ID and (owner or version or objects):
        raise Unusable(f"{path} is another program's database, so it was left as it is.")
    if version > latest:
        raise Unusable(
            f"{path} is from a newer release of spiderbot, so it was left as it is: "
            "upgrade, or restore a backup that this release made."
        )
    return int(version)
