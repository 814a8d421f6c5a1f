"""Backing up the database, which may be in use at the time."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.store.sqlite.copies import PARTS
from bot.store.sqlite.drafts import draft_beside
from bot.store.sqlite.inspection import (
    ROLLBACK_JOURNAL_MODE,
    Unusable,
    explained,
    inspect,
    read_header,
    read_only,
    scripts,
)

PRIVATE = 0o600
"""The file mode of the database and its copies: owner only, since they hold all hidden cards."""


def back_up(database: Path, target: Path) -> None:
    with explained(f"Could not back up {database} to {target}"):
        check_holds_games(database)
        live = [Path(f"{database.resolve()}{part}") for part in PARTS]
        if target.resolve() in live or (target.exists() and not _is_backup(target)):
            raise Unusable(f"{target} is not an earlier backup, so it will not be replaced.")
        target.parent.mkdir(parents=True, exist_ok=True)
        copy(database, target)


def copy(database: Path, target: Path) -> None:
    with draft_of(database, target, database) as draft:
        draft.replace(target)


def check_holds_games(path: Path) -> int:
    """Return the schema version of an undamaged spiderbot database, or else raise `Unusable`."""
    if not path.is_file() or not (version := inspect(path, len(scripts()))):
        raise Unusable(f"There is no spiderbot database at {path}.")
    return version


def _is_backup(path: Path) -> bool:
    """Whether a file is a spiderbot backup. Unlike a live database, a backup is not in WAL mode."""
    header = read_header(path)
    return header.has_our_id and header.write_version == ROLLBACK_JOURNAL_MODE


@contextmanager
def draft_of(source: Path, target: Path, database: Path) -> Iterator[Path]:
    """Yield a temporary snapshot of `source`, synced to disk beside `target` and ready to rename.

    `database` is the live database, beside which the snapshot's lock file is kept.
    """
    with draft_beside(target, database) as draft:
        draft.touch(PRIVATE)
        with read_only(source) as connection:
            connection.execute("VACUUM INTO ?", (str(draft),))
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        yield draft
