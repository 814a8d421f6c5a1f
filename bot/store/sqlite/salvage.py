"""Reading as much as possible about erasures from a database that may be damaged."""

import sqlite3
from pathlib import Path
from typing import Any, NamedTuple

from bot.store.sqlite.inspection import APPLICATION_ID, read_only


class Salvage(NamedTuple):
    """The erasures and players that could be read from a database that may be damaged."""

    erased_tokens: dict[int, float]
    """The time of each request to be erased, by the erased player's token."""
    unfinished: dict[int, float]
    """The time of each request whose erasure was not finished, by the player's id."""
    players: set[int] | None
    """The ids of all stored players, or None if they could not all be read."""
    is_complete: bool
    """Whether both tables of erasures existed and could be read in full."""


def salvage(path: Path) -> Salvage:
    # SQLite deletes the log of an empty file, even when it only reads.
    is_there = path.is_file() and path.stat().st_size > 0
    if not is_there or _read(path, "PRAGMA application_id")[0] != [(APPLICATION_ID,)]:
        return Salvage({}, {}, None, is_complete=False)
    # A damaged table may point into another table's page. The conditions keep such rows from being
    # taken for erasures.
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
    """Run a query. Return the rows read before any error, and whether it ran without an error."""
    rows: list[Any] = []
    try:
        with read_only(path) as connection:
            # Otherwise SQLite reads nothing from a file that is cut short.
            connection.execute("PRAGMA writable_schema = ON")
            rows.extend(connection.execute(query))
    except (sqlite3.Error, UnicodeDecodeError):
        return rows, False
    return rows, True
