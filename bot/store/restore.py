"""Replacing the database with a backup, without bringing back players who were erased since."""

import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import aiosqlite

from bot.store import erased_tokens, erasure
from bot.store.erasure import Erasure, ErasureStage
from bot.store.sqlite import copies
from bot.store.sqlite.backups import check_holds_games, draft_of
from bot.store.sqlite.database import Sql
from bot.store.sqlite.inspection import Unusable, explained, primary_code, scripts
from bot.store.sqlite.migrate import apply_scripts
from bot.store.sqlite.salvage import Salvage, salvage


class Erasures(NamedTuple):
    """What a restore found out, from the replaced database, about erased players in the backup."""

    repeated: int
    """How many of the backup's players had asked to be erased. Their erasures are started again."""
    unexplained: list[int]
    """The backup's players whom the replaced database lacked, with no record of an erasure.

    These players are kept.
    """
    are_all_known: bool
    """Whether the replaced database gave a complete list of erasures."""


class Restored(NamedTuple):
    aside: copies.Copy | None
    """The copy that the replaced database was renamed to, or None if there was no database."""
    was_upgraded: bool
    erasures: Erasures


async def restore(backup: Path, database: Path, now: datetime) -> Restored:
    """Replace the database with a backup, upgrading it and repeating the erasures that it missed.

    The work is done on a temporary copy, so an interrupted restore brings back no erased player.
    """
    with explained(f"Could not restore {backup} to {database}"):
        version = check_holds_games(backup)
        database = _prepare_place(database)
        with draft_of(backup, database, database) as draft:
            _upgrade(draft, version, now)
            # Check before and after: a running bot could still erase someone after the erasures are
            # read, and a stopped bot could be started in the meantime.
            _check_not_in_use(database)
            erasures = await _repeat_erasures(salvage(database), draft)
            _check_not_in_use(database)
            aside = copies.set_aside(database, now)
            draft.replace(database)
    return Restored(aside, version < len(scripts()), erasures)


def _prepare_place(database: Path) -> Path:
    database = database.resolve()
    if database.is_dir():
        raise Unusable(f"{database} is a folder: give the path of a file in it.")
    database.parent.mkdir(parents=True, exist_ok=True)
    return database


def _upgrade(draft: Path, version: int, now: datetime) -> None:
    with closing(sqlite3.connect(draft, isolation_level=None)) as connection:
        connection.execute("PRAGMA secure_delete = ON")
        connection.execute("BEGIN")
        apply_scripts(connection, scripts(), version)
        _skip_lost_ids(connection, now)
        connection.execute("COMMIT")


def _skip_lost_ids(connection: sqlite3.Connection, now: datetime) -> None:
    """Advance the AUTOINCREMENT counters past any id that was used after the backup was made.

    Messages of those lost games still have buttons, which must not act on a new game with that id.
    """
    counted = "SELECT name FROM sqlite_schema WHERE type = 'table' AND sql LIKE '%AUTOINCREMENT%'"
    # Games are dealt less often than every millisecond, so the clock is ahead of any id.
    milliseconds = int(now.timestamp() * 1000)
    connection.execute("DELETE FROM sqlite_sequence")
    connection.execute(
        f"INSERT INTO sqlite_sequence SELECT name, ? FROM ({counted})", (milliseconds,)
    )


async def _repeat_erasures(old: Salvage, draft: Path) -> Erasures:
    async with aiosqlite.connect(draft, isolation_level=None) as connection:
        connection.row_factory = sqlite3.Row
        sql = Sql(connection, on_error=lambda _: None)
        for statement in ("PRAGMA foreign_keys = ON", "PRAGMA secure_delete = ON", "BEGIN"):
            await sql.run(statement)
        asked = await _begin_erasures(sql, old)
        players = {player for (player,) in await sql.rows("SELECT id FROM players")}
        await sql.run("COMMIT")
    # A database that has never had a player says nothing about anyone.
    if old.players is None or not (old.players or old.erased_tokens):
        return Erasures(len(asked & players), [], old.is_complete and bool(old.erased_tokens))
    # A missing player was not necessarily erased: the replaced file may be older than the backup,
    # or belong to another bot.
    return Erasures(len(asked & players), sorted(players - asked - old.players), old.is_complete)


async def _begin_erasures(sql: Sql, old: Salvage) -> set[int]:
    """Start each erasure that the backup has missed, and return the ids of those players."""
    missed = []
    for each in map(Erasure._make, old.unfinished.items()):
        if await _was_made_after(sql, each):
            # The replaced file is about to become a copy, from which the player must still be
            # erased.
            await sql.run(
                "INSERT OR IGNORE INTO erasures VALUES (?, ?, ?)", (*each, ErasureStage.FILES)
            )
        else:
            await erased_tokens.add(sql, each)
            missed.append(each)
    await erased_tokens.add_all(sql, old.erased_tokens)
    # Of a player's two requests the later one counts, as it covers what they did in between.
    asked = dict(sorted([*missed, *await erased_tokens.still_stored(sql)]))
    for player, asked_at in asked.items():
        await erasure.begin(sql, Erasure(player, asked_at))
    return set(asked)


async def _was_made_after(sql: Sql, request: Erasure) -> bool:
    """Whether the backup, which `sql` reads, was made after a request to be erased.

    If so, the player's rows in the backup may be from after they came back, and must be kept.
    """
    row = await sql.row(
        "SELECT 1 FROM erased_tokens WHERE asked_at = :asked_at"
        " UNION ALL SELECT 1 FROM games WHERE player = :player AND dealt_at > :asked_at",
        request._asdict(),
    )
    return row is not None


def _check_not_in_use(database: Path) -> None:
    # SQLite would delete the log of an empty file, which may be all that is left.
    if not database.exists() or not database.stat().st_size:
        return
    with closing(sqlite3.connect(database, timeout=0)) as connection:
        try:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            if isinstance(error, sqlite3.Error) and primary_code(error) == sqlite3.SQLITE_BUSY:
                raise Unusable(f"Stop the bot first: {database} is in use.") from error
