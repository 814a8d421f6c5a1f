"""Reading what a database can still tell about erasures, however damaged it is."""

import sqlite3
from pathlib import Path
from typing import Any, NamedTuple

from bot.store.sqlite.inspection import APPLICATION_ID, read_only


class Salvage(NamedTuple):
    erased_tokens: dict[int, float]
    """When each was asked to be erased."""
    unfinished: dict[int, float]
    """When each player asked whose erasure was under way."""
    players: set[int] | None
    """None unless all of them could be read."""
    is_complete: bool
    """Whether both lists of erasures were there, and could be read to their ends."""


def salvage(path: Path) -> Salvage:
    # SQLite deletes the log of an empty file, even when it only reads.
    is_there = path.is_file() and path.stat().st_size > 0
    if not is_there or _read(path, "PRAGMA application_id")[0] != [(APPLICATION_ID,)]:
        return Salvage({}, {}, None, is_complete=False)
    # A damaged table may lead into another's page, whose rows must not pass for erasures.
    tokens, all_tokens = _read(
        path, "SELECT token, asked_at FROM erased_tokens WHERE typeof(asked_at) = 'real'"
    )
    unfinished, all_unfinished = _read(
        path,
        "SELECT player, asked_at FROM erasures"
        " WHERE typeof(asked_at) = 'real' AND stage IN ('rows', 'pages', 'files')",
    )
    players, all_players = _read(path, "SELECT id FROM players")
    return Salvage(
        dict(tokens),
        dict(unfinished),
        {player for (player,) in players} if all_players else None,
        is_complete=all_tokens and all_unfinished,
    )


def _read(path: Path, query: str) -> tuple[list[Any], bool]:
    """Returns the rows before the first error, and whether there was no error."""
    rows: list[Any] = []
    try:
        with read_only(path) as connection:
            # Otherwise SQLite reads nothing from a file that is cut short.
            connection.execute("PRAGMA writable_schema = ON")
            rows.extend(connection.execute(query))
    except (sqlite3.Error, UnicodeDecodeError):
        return rows, False
    return rows, True
