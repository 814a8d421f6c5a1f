"""The bot's public posts: which have been made, and which have fallen behind."""

import json
from collections.abc import Collection
from typing import NamedTuple

from bot.model.posts import LivePost, Place, Subject, Topic
from bot.model.saved_game import Revision
from bot.store.sqlite.database import Sql


class Posted(NamedTuple):
    message: int | None
    """Unknown while it is being sent, and if the bot was killed just then."""
    posted_at: float
    place: Place


class Known(NamedTuple):
    key: str
    reachable: bool


async def find(sql: Sql, subject: Subject, channel: int | None = None) -> Posted | None:
    """The latest post on a subject, in one channel or in any."""
    row = await sql.row(
        "SELECT * FROM posts WHERE topic = ? AND key = ? AND channel = ifnull(?, channel)"
        " ORDER BY id DESC LIMIT 1",
        (*subject, channel),
    )
    if row is None:
        return None
    place = Place(row["channel"], row["guild"], bool(row["reachable"]))
    return Posted(row["message"], row["posted_at"], place)


async def times_since(sql: Sql, player: int, channel: int, since: float) -> list[float]:
    rows = await sql.rows(
        "SELECT posted_at FROM ("
        " SELECT player, channel, posted_at FROM posts UNION ALL SELECT * FROM spent_posts"
        ") WHERE player = ? AND channel = ? AND posted_at > ?",
        (player, channel, since),
    )
    return [row[0] for row in rows]


async def add(sql: Sql, subject: Subject, place: Place, player: int | None, now: float) -> int:
    (row,) = await sql.rows(
        "INSERT INTO posts (topic, key, channel, guild, reachable, player, posted_at)"
        " VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id",
        (*subject, *place, player, now),
    )
    return int(row[0])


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
        (*subject, *place, message, now),
    )


async def show_table(sql: Sql, message: int, at: Revision | None) -> None:
    """Note which game a post now shows, if any. Each channel follows a game in one post."""
    values = {"message": message, "key": str(at.game) if at else "", "shown": at and at.number}
    await sql.run(
        "UPDATE posts SET key = '', shown = version WHERE topic = 'table' AND key = :key"
        " AND key != '' AND channel = (SELECT channel FROM posts WHERE message = :message)",
        values,
    )
    await sql.run(
        "UPDATE posts SET key = :key, shown = ifnull(:shown, 0),"
        " version = ifnull((SELECT turns FROM games WHERE id = CAST(:key AS INTEGER)), 0)"
        " WHERE message = :message AND topic = 'table'",
        values,
    )


async def changed(sql: Sql, subject: Subject) -> None:
    """Call this in the transaction that changes what a live post shows."""
    await sql.run("UPDATE posts SET version = version + 1 WHERE topic = ? AND key = ?", subject)


async def listing_changed(sql: Sql, guild: int, player: int) -> None:
    """An admin has changed what a server shows of a player, so their posts are drawn again."""
    # A table's version is its game's revision, which has not changed.
    await sql.run(
        """
        UPDATE posts SET shown = -1, version = version + (topic != 'table')
        WHERE guild = :guild AND (
            topic IN ('race', 'race-winner') AND CAST(key AS INTEGER) IN (
                SELECT race FROM racers WHERE player = :player
                UNION SELECT id FROM races WHERE host = :player OR opponent = :player
            ) OR topic = 'table' AND CAST(key AS INTEGER) IN (
                SELECT game FROM movers WHERE player = :player
                UNION SELECT id FROM games WHERE player = :player
            )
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
            *(row[name] for name in ("message", "version", "edit_after", "failures")),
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
        "UPDATE posts SET edit_after = ?, failures = 0, shown = iif(key = ?, ?, -1) WHERE id = ?",
        (edit_after, post.subject.key, post.version, post.id),
    )


async def failed(sql: Sql, post: LivePost, edit_after: float, *, reachable: bool) -> None:
    await sql.run(
        "UPDATE posts SET edit_after = ?, failures = failures + 1, reachable = ? WHERE id = ?",
        (edit_after, reachable, post.id),
    )


async def let_go(sql: Sql, post: LivePost) -> None:
    """Stop keeping a post up to date. Its row stays, since it counts against its player's pace."""
    await sql.run("UPDATE posts SET key = '', shown = version WHERE id = ?", (post.id,))
