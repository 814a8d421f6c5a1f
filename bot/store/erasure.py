"""Erasing a player's rows, and keeping note of how far each erasure has come.

A table is erased through its foreign key to `players` or `games`, or else by a line here.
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
"""The rows that no foreign key takes along.

The live database has left its races to the other players by then. An old copy loses them whole.
"""
KEPT = ("bars", "spent_dailies", "spent_races", "spent_posts", "pings", "role_holders", "erasures")
"""Tables that keep a player's id for a time, and nothing else of theirs."""
WITH_NAMES = ("players", "members")

_GAMES_AT_ONCE = 25


class ErasureStage(StrEnum):
    """What is to be erased next. The values are a save format."""

    ROWS = "rows"
    PAGES = "pages"
    """Stray bytes in the pages that held the player's name."""
    FILES = "files"
    """The write-ahead log, and the copies of the database that the bot has made."""


class Erasure(NamedTuple):
    player: int
    asked_at: float


async def begin(sql: Sql, erasure: Erasure) -> None:
    """Note what the player has used up, so that erasing gives them no more of it."""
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
    """Erase a transaction's worth of a player's rows. Whether any more is to be done."""
    # Another process may have finished, and the player have begun afresh since.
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
    """If the player has asked again meanwhile, that erasure is left to be done."""
    await sql.run(
        "DELETE FROM erasures WHERE (player, asked_at, stage) = (?, ?, ?)",
        (*erasure, ErasureStage.FILES),
    )
