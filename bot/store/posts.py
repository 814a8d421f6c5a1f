"""The bot's public posts: which have been made, and which have fallen behind."""

import json
from collections.abc import Collection
from typing import NamedTuple

from bot.model.posts import LivePost, Place, StoredPost, Subject, Topic
from bot.model.saved_game import Revision
from bot.store import champion_role
from bot.store.sqlite.database import Row, Sql


class Known(NamedTuple):
    key: str
    reachable: bool
    refused: bool
    renames: int


async def find(sql: Sql, subject: Subject, channel: int | None = None) -> StoredPost | None:
    """The latest post on a subject, in one channel or in any."""
    row = await sql.row(
        "SELECT * FROM posts WHERE topic = ? AND key = ? AND channel = ifnull(?, channel)"
        " ORDER BY id DESC LIMIT 1",
        (*subject, channel),
    )
    return StoredPost(row["message"], row["doubted_at"], _place_in(row)) if row else None


async def times_since(sql: Sql, player: int, channel: int, since: float) -> list[float]:
    rows = await sql.rows(
        "SELECT posted_at FROM ("
        " SELECT player, channel, posted_at FROM posts UNION ALL SELECT * FROM spent_posts"
        ") WHERE player = ? AND channel = ? AND posted_at > ?",
        (player, channel, since),
    )
    return [row[0] for row in rows]


async def add(sql: Sql, subject: Subject, place: Place, player: int | None, now: float) -> LivePost:
    """A post that is behind, and so is sent by the bot if its topic is one of `UNASKED`."""
    (row,) = await sql.rows(
        "INSERT INTO posts (topic, key, channel, guild, reachable, player, posted_at, version)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, 1) RETURNING *",
        (*subject, place.channel, place.guild, place.reachable, player, now),
    )
    return post_in(row)


async def set_message(sql: Sql, post: LivePost, message: int) -> None:
    # A press may have come first, and had the message taken on.
    await sql.run(
        "UPDATE OR REPLACE posts SET message = ?, reachable = ?, doubted_at = NULL WHERE id = ?",
        (message, post.place.reachable, post.id),
    )


async def add_names(sql: Sql, message: int, players: Collection[int]) -> None:
    await sql.run(
        "INSERT OR IGNORE INTO named SELECT posts.id, players.id FROM posts, players"
        " WHERE message = ? AND players.id IN (SELECT value FROM json_each(?))",
        (message, json.dumps(list(players))),
    )


async def set_names(sql: Sql, message: int, players: Collection[int]) -> None:
    query = "DELETE FROM named WHERE post = (SELECT id FROM posts WHERE message = ?)"
    await sql.run(query, (message,))
    await add_names(sql, message, players)


async def remove(sql: Sql, post: int) -> None:
    await sql.run("DELETE FROM posts WHERE id = ?", (post,))


async def retire_older(sql: Sql, than: float) -> None:
    """Stop keeping posts up to date. Of those that name someone, keep enough to take them down."""
    past = """topic != 'old' AND NOT (shown < version AND reachable) AND (
        max(posted_at, edit_after) < :than
        OR topic = 'daily-post' AND CAST(key AS INTEGER) NOT IN (SELECT id FROM daily_posts)
    )"""
    await sql.run(
        "INSERT OR IGNORE INTO named SELECT id, player FROM posts"
        f" WHERE player NOT NULL AND {past}",
        {"than": than},
    )
    await sql.run(
        "UPDATE posts SET topic = 'old', key = message, player = NULL"
        f" WHERE message NOT NULL AND reachable AND key != '' AND {past}"
        " AND id IN (SELECT post FROM named)",
        {"than": than},
    )
    await sql.run(f"DELETE FROM posts WHERE {past}", {"than": than})


async def remove_spent(sql: Sql, before: float) -> None:
    await sql.run("DELETE FROM spent_posts WHERE posted_at < ?", (before,))


async def of_message(sql: Sql, message: int) -> Known | None:
    row = await sql.row("SELECT * FROM posts WHERE message = ?", (message,))
    if row is None:
        return None
    return Known(row["key"], bool(row["reachable"]), bool(row["refused"]), row["renames"])


async def set_reachable(sql: Sql, message: int) -> None:
    await sql.run("UPDATE posts SET reachable = 1 WHERE message = ?", (message,))


async def take_on(sql: Sql, subject: Subject, place: Place, message: int, now: float) -> None:
    """Keep a message up to date that is not among the posts. It may be far behind.

    An old daily post stays old: it cannot be drawn again, so an erasure must take it down.
    """
    await sql.run(
        "INSERT INTO posts (topic, key, channel, guild, reachable, message, posted_at, version)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, 1) ON CONFLICT DO UPDATE SET version = version + 1,"
        " topic = excluded.topic, key = excluded.key"
        " WHERE topic = 'old' AND excluded.topic != 'daily-post'",
        (*subject, place.channel, place.guild, place.reachable, message, now),
    )


async def show_table(sql: Sql, message: int, at: Revision | None, renames: int) -> None:
    """Note which game a post has just been drawn with, if any. A channel follows it in one post.

    A press on a table raises its version by one at most, so its own answer catches up by one.
    `renames` is the post's count from before it was drawn: if that has risen, a name may be stale.
    """
    key, turns = (str(at.game), at.number) if at else ("", None)
    values = {"message": message, "key": key, "turns": turns, "renames": renames}
    await sql.run(
        "UPDATE posts SET topic = 'moved-table', version = version + 1"
        " WHERE topic = 'table' AND key = :key AND key != '' AND message != :message"
        " AND channel = (SELECT channel FROM posts WHERE message = :message)",
        values,
    )
    await sql.run(
        "UPDATE posts SET topic = 'table', key = :key, version = version + 1, shown = version"
        " WHERE message = :message AND (topic, key) != ('table', :key)",
        values,
    )
    await sql.run(
        "UPDATE posts SET version = version + NOT is_current,"
        " shown = min(shown + is_current, version) FROM (SELECT"
        " :turns IS (SELECT turns FROM games WHERE id = CAST(:key AS INTEGER))"
        " AND :renames = (SELECT renames FROM posts WHERE message = :message) AS is_current"
        ") WHERE message = :message",
        values,
    )
    await sql.run(
        "UPDATE posts SET failures = 0, tried_at = NULL"
        " WHERE message = :message AND shown = version AND tried_at NOT NULL",
        values,
    )


async def changed(sql: Sql, subject: Subject, not_before: float = 0) -> None:
    """Call this, or one of the next three, in the transaction that changes what a post shows."""
    await sql.run(
        "UPDATE posts SET version = version + 1,"
        " edit_after = iif(shown < version, edit_after, max(edit_after, ?))"
        " WHERE topic = ? AND key = ?",
        (not_before, *subject),
    )


async def renamed(sql: Sql, post: LivePost) -> None:
    query = "UPDATE posts SET version = version + 1, renames = renames + 1 WHERE id = ?"
    await sql.run(query, (post.id,))


async def day_changed(sql: Sql, guild: int) -> None:
    """Something has happened in a server's dailies."""
    query = "SELECT id FROM daily_posts WHERE guild = ? AND redraw_at IS NOT NULL"
    for (post,) in await sql.rows(query, (guild,)):
        await changed(sql, Subject(Topic.DAILY_POST, str(post)))


async def player_changed(sql: Sql, player: int, guild: int | None = None) -> None:
    """A server, or every server, is to see a player differently."""
    await champion_role.player_changed(sql, player, guild)
    await sql.run(
        """
        WITH servers AS (SELECT guild FROM members WHERE player = :player),
        races_run AS (
            SELECT race FROM racers WHERE player = :player
            UNION SELECT id FROM races WHERE host = :player OR opponent = :player
        ),
        subjects (topic, key) AS (
            SELECT 'race', race FROM races_run UNION SELECT 'race-winner', race FROM races_run
            UNION SELECT 'table', game FROM movers WHERE player = :player
            UNION SELECT 'table', id FROM games WHERE player = :player
            UNION SELECT 'daily-post', id FROM daily_posts WHERE guild IN servers
        )
        UPDATE posts SET version = version + 1, renames = renames + 1
        WHERE key != '' AND guild IS ifnull(:guild, guild) AND id IN (
            SELECT id FROM subjects CROSS JOIN posts
            ON (posts.topic, posts.key) = (subjects.topic, CAST(subjects.key AS TEXT))
            UNION SELECT id FROM posts WHERE player = :player
            UNION SELECT id FROM posts WHERE topic IN ('board', 'honours') AND guild IN servers
        )
        """,
        {"guild": guild, "player": player},
    )


async def player_erased(sql: Sql, player: int) -> None:
    """As `player_changed`, and for every post that names them, however old."""
    await player_changed(sql, player)
    await sql.run(
        "UPDATE posts SET version = version + 1"
        " WHERE key != '' AND id IN (SELECT post FROM named WHERE player = ?)",
        (player,),
    )


def _place_in(row: Row) -> Place:
    return Place(row["channel"], row["guild"], bool(row["reachable"]))


def post_in(row: Row) -> LivePost:
    return LivePost(
        row["id"],
        Subject(Topic(row["topic"]), row["key"]),
        _place_in(row),
        *(row[name] for name in LivePost._fields[3:]),
    )
