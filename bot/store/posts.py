"""The bot's public posts: which have been made, and which have fallen behind."""

import json
from collections.abc import Collection
from typing import NamedTuple

from bot.model.posts import LivePost, Place, StoredPost, Subject, Topic
from bot.model.saved_game import Revision
from bot.store.sqlite.database import Sql


class Known(NamedTuple):
    key: str
    reachable: bool


async def find(sql: Sql, subject: Subject, channel: int | None = None) -> StoredPost | None:
    """The latest post on a subject, in one channel or in any."""
    row = await sql.row(
        "SELECT * FROM posts WHERE topic = ? AND key = ? AND channel = ifnull(?, channel)"
        " ORDER BY id DESC LIMIT 1",
        (*subject, channel),
    )
    if row is None:
        return None
    place = Place(row["channel"], row["guild"], bool(row["reachable"]))
    return StoredPost(row["message"], row["posted_at"], place)


async def times_since(sql: Sql, player: int, channel: int, since: float) -> list[float]:
    rows = await sql.rows(
        "SELECT posted_at FROM ("
        " SELECT player, channel, posted_at FROM posts UNION ALL SELECT * FROM spent_posts"
        ") WHERE player = ? AND channel = ? AND posted_at > ?",
        (player, channel, since),
    )
    return [row[0] for row in rows]


async def add(sql: Sql, subject: Subject, place: Place, player: int | None, now: float) -> int:
    where = {"channel": place.channel, "guild": place.guild, "reachable": place.reachable}
    return await sql.insert(
        "posts", subject._asdict() | where | {"player": player, "posted_at": now}
    )


async def set_message(sql: Sql, post: int, message: int, edit_after: float) -> None:
    # A press may have come first, and had the message taken on.
    await sql.run(
        "UPDATE OR REPLACE posts SET message = ?, edit_after = ? WHERE id = ?",
        (message, edit_after, post),
    )


async def remove(sql: Sql, post: int) -> None:
    await sql.run("DELETE FROM posts WHERE id = ?", (post,))


async def remove_older(sql: Sql, than: float) -> None:
    await sql.run("DELETE FROM posts WHERE max(posted_at, edit_after) < ?", (than,))


async def remove_spent(sql: Sql, before: float) -> None:
    await sql.run("DELETE FROM spent_posts WHERE posted_at < ?", (before,))


async def of_message(sql: Sql, message: int) -> Known | None:
    row = await sql.row("SELECT key, reachable FROM posts WHERE message = ?", (message,))
    return Known(row["key"], bool(row["reachable"])) if row else None


async def set_reachable(sql: Sql, message: int) -> None:
    await sql.run("UPDATE posts SET reachable = 1 WHERE message = ?", (message,))


async def take_on(sql: Sql, subject: Subject, place: Place, message: int, now: float) -> None:
    """Keep a message up to date that is not among the posts. It may be far behind."""
    await sql.run(
        "INSERT OR IGNORE INTO posts (topic, key, channel, guild, reachable, message, posted_at,"
        " version) VALUES (?, ?, ?, ?, ?, ?, ?, 1)",
        (*subject, place.channel, place.guild, place.reachable, message, now),
    )


async def show_table(sql: Sql, message: int, at: Revision | None) -> None:
    """Note which game a post has just been drawn with, if any. A channel follows it in one post.

    A press on a table raises its version by one at most, so its own answer catches up by one.
    """
    values = {"message": message, "key": str(at.game) if at else "", "turns": at and at.number}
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
        " :turns IS (SELECT turns FROM games WHERE id = CAST(:key AS INTEGER)) AS is_current"
        ") WHERE message = :message",
        values,
    )


async def changed(sql: Sql, subject: Subject, not_before: float = 0) -> None:
    """Call this, or one of the next two, in the transaction that changes what a post shows."""
    await sql.run(
        "UPDATE posts SET version = version + 1,"
        " edit_after = iif(shown < version, edit_after, max(edit_after, ?))"
        " WHERE topic = ? AND key = ?",
        (not_before, *subject),
    )


async def day_changed(sql: Sql, guild: int) -> None:
    """Something has happened in a server's dailies."""
    query = "SELECT id FROM daily_posts WHERE guild = ? AND redraw_at IS NOT NULL"
    for (post,) in await sql.rows(query, (guild,)):
        await changed(sql, Subject(Topic.DAILY_POST, str(post)))


async def player_changed(sql: Sql, player: int, guild: int | None = None) -> None:
    """A server, or every server, is to see a player differently."""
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
        UPDATE posts SET version = version + 1
        WHERE key != '' AND guild IS ifnull(:guild, guild) AND id IN (
            SELECT id FROM subjects CROSS JOIN posts
            ON (posts.topic, posts.key) = (subjects.topic, CAST(subjects.key AS TEXT))
            UNION SELECT id FROM posts WHERE player = :player
            UNION SELECT id FROM posts WHERE topic = 'board' AND guild IN servers
        )
        """,
        {"guild": guild, "player": player},
    )


async def behind(sql: Sql, held: Collection[int], most: int) -> list[LivePost]:
    """Those that the bot can reach, and those of the messages in `held`, the soonest due first."""
    rows = await sql.rows(
        """
        SELECT * FROM posts WHERE shown < version AND reachable = 1 AND message IS NOT NULL
        UNION SELECT * FROM posts
        WHERE shown < version AND message IN (SELECT value FROM json_each(?))
        ORDER BY edit_after LIMIT ?
        """,
        (json.dumps(list(held)), most),
    )
    return [
        LivePost(
            row["id"],
            Subject(Topic(row["topic"]), row["key"]),
            Place(row["channel"], row["guild"], bool(row["reachable"])),
            *(row[name] for name in ("message", "player", "version", "edit_after", "failures")),
        )
        for row in rows
    ]


async def reserve(sql: Sql, post: LivePost, until: float) -> bool:
    """Keep other processes from editing the post. False if one of them was first."""
    return bool(
        await sql.rows(
            "UPDATE posts SET edit_after = ? WHERE id = ? AND edit_after = ? AND shown < version"
            " RETURNING 1",
            (until, post.id, post.edit_after),
        )
    )


async def edited(sql: Sql, post: LivePost, edit_after: float) -> None:
    await sql.run(
        "UPDATE posts SET edit_after = ?, failures = 0, shown = ? WHERE id = ?",
        (edit_after, post.version, post.id),
    )


async def failed(sql: Sql, post: LivePost, edit_after: float, *, reachable: bool) -> None:
    await sql.run(
        "UPDATE posts SET edit_after = ?, failures = failures + 1, reachable = ? WHERE id = ?",
        (edit_after, reachable, post.id),
    )


async def let_go(sql: Sql, post: LivePost) -> None:
    """Stop keeping a post up to date. Its row stays, since it counts against its player's pace."""
    await sql.run(
        "UPDATE posts SET key = '', shown = version WHERE id = ? AND version = ?",
        (post.id, post.version),
    )
