"""Erasing a player's rows, and recording which stage each erasure has reached.

A table's rows are deleted by the cascade of its foreign key to `players` or `games`. A table
without such a key needs an entry in `WITHOUT_A_FOREIGN_KEY`.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.model.days import PUZZLE
from bot.model.posts import PACE
from bot.store import browser_keys, champion_role, members, posts, races, together
from bot.store.sqlite.database import Sql

WITHOUT_A_FOREIGN_KEY = {
    "admin_log": "player = :player",
    "races": "opponent = :player OR (host = :player AND (opponent NOT NULL OR minutes IS NULL))",
}
"""By table, the SQL condition that selects a player's rows where no cascade deletes them.

In the live database the player has been removed from their races by then, so the other players keep
those races. In an old copy of the database the whole race is deleted.
"""
KEPT = ("bars", "spent_dailies", "spent_races", "spent_posts", "pings", "role_holders", "erasures")
"""The tables that keep a player's id for a time after an erasure, but no name or game."""
WITH_NAMES = ("players", "members")
"""The tables that hold players' names."""

_GAMES_AT_ONCE = 25


class ErasureStage(StrEnum):
    """The step that an erasure has to do next. The values are stored, so they must not change."""

    ROWS = "rows"
    """Delete the player's rows."""
    PAGES = "pages"
    """Rewrite the database pages that held the player's name, to clear leftover bytes."""
    FILES = "files"
    """Empty the write-ahead log, and erase the player from the bot's copies of the database."""


class Erasure(NamedTuple):
    player: int
    asked_at: float


async def begin(sql: Sql, erasure: Erasure) -> None:
    """Start an erasure: record it, sign the player out, and queue their removal from posts.

    The attempts and posts that the player has used up are recorded too, so that erasing does not
    give them a second attempt or reset their rate limit.
    """
    is_open = "day NOT NULL AND day NOT IN (SELECT day FROM days WHERE is_closed)"
    await sql.run("REPLACE INTO erasures VALUES (?, ?, ?)", (*erasure, ErasureStage.ROWS))
    await sql.run(
        f"""
        INSERT OR IGNORE INTO spent_dailies
        SELECT player, day, solitaire FROM games WHERE player = :player AND {is_open}
        UNION ALL SELECT player, day, '{PUZZLE}' FROM puzzles WHERE player = :player AND {is_open}
        """,
        {"player": erasure.player},
    )
    await sql.run(
        "INSERT OR IGNORE INTO spent_races SELECT race, player FROM racers"
        " JOIN races ON races.id = race WHERE player = ? AND closes_at > ?",
        erasure,
    )
    await sql.run(
        "INSERT INTO spent_posts SELECT player, channel, posted_at FROM posts"
        " WHERE player = ? AND posted_at > ?",
        (erasure.player, erasure.asked_at - PACE.total_seconds()),
    )
    await posts.player_erased(sql, erasure.player)
    await champion_role.player_changed(sql, erasure.player, None)
    for guild in await members.servers_of(sql, erasure.player):
        await posts.day_changed(sql, guild)
    await browser_keys.remove_all(sql, erasure.player)


async def unfinished(sql: Sql) -> Sequence[Erasure]:
    return [Erasure(*row) for row in await sql.rows("SELECT player, asked_at FROM erasures")]


async def stage_of(sql: Sql, player: int) -> ErasureStage | None:
    row = await sql.row("SELECT stage FROM erasures WHERE player = ?", (player,))
    return ErasureStage(row["stage"]) if row else None


async def erase_some(sql: Sql, player: int) -> bool:
    """Delete one batch of a player's rows, and return whether another batch is needed."""
    # Another process may have finished this erasure, and the player may have come back since.
    query = "SELECT asked_at FROM erasures WHERE player = ? AND stage = ?"
    asked_at = await sql.value(query, (player, ErasureStage.ROWS))
    if asked_at is None:
        return False
    await races.remove_player(sql, player, asked_at)
    await together.remove_player(sql, player)
    erased = await sql.rows(
        "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE player = ? LIMIT ?) RETURNING 1",
        (player, _GAMES_AT_ONCE),
    )
    if len(erased) == _GAMES_AT_ONCE:
        return True
    for table, rows in WITHOUT_A_FOREIGN_KEY.items():
        await sql.run(f"DELETE FROM {table} WHERE {rows}", {"player": player})
    await sql.run("DELETE FROM players WHERE id = ?", (player,))
    await sql.run("UPDATE erasures SET stage = ? WHERE player = ?", (ErasureStage.PAGES, player))
    return False


async def pages_done(sql: Sql, erasure: Erasure) -> None:
    await sql.run(
        "UPDATE erasures SET stage = ? WHERE (player, asked_at, stage) = (?, ?, ?)",
        (ErasureStage.FILES, *erasure, ErasureStage.PAGES),
    )


async def files_done(sql: Sql, erasure: Erasure) -> None:
    """Record that an erasure is complete.

    If the player has asked to be erased again in the meantime, the newer request stays pending.
    """
    await sql.run(
        "DELETE FROM erasures WHERE (player, asked_at, stage) = (?, ?, ?)",
        (*erasure, ErasureStage.FILES),
    )
