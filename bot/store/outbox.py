"""The posts that wait to be sent, edited or deleted, and how each try at one went.

A post's wait is over once the clock is `wait` seconds away from `waiting_since`, in either
direction. So a clock that is set back holds nothing up.
"""

import json
from collections.abc import Collection

from bot.model.posts import IN_A_DM, Post, Shards
from bot.model.subjects import Subject
from bot.store.posts import post_in
from bot.store.sqlite.database import Sql

MOST_CONSIDERED = 200
BACKLOG_AGE = 2 * 86_400
"""Seconds. An older post gives way, since one rename can put a year of daily posts behind."""

_WAITING = f"shown < version AND (guild NOT NULL OR channel = {IN_A_DM})"


async def waiting(
    sql: Sql, now: float, shards: Shards, with_token: Collection[int], busy: Collection[int]
) -> list[tuple[float, Post]]:
    """The posts to work on next, each with the time at which it is due.

    They are the next new post, the next DM, each channel's next edit, and all those `with_token`.
    """
    rows = await sql.rows(
        f"""
        WITH out_of_date AS (
            SELECT *, id IN (SELECT value FROM json_each(:with_token)) AS has_token, max(
                iif(:now + wait <= waiting_since, 0, waiting_since + wait),
                iif(posted_at < :now - {BACKLOG_AGE}, :now, 0)
            ) AS due_at FROM posts
            WHERE shown < version AND id NOT IN (SELECT value FROM json_each(:busy))
        )
        SELECT * FROM (
            SELECT *, min(due_at) FROM out_of_date WHERE {_WAITING} AND NOT has_token AND (
                message NOT NULL OR guild IS NULL
                OR (guild >> 22) % :shards IN (SELECT value FROM json_each(:held))
            ) GROUP BY iif(message IS NULL AND channel != {IN_A_DM}, 'new', channel)
            ORDER BY due_at LIMIT {MOST_CONSIDERED}
        )
        UNION ALL SELECT *, due_at FROM out_of_date WHERE has_token ORDER BY due_at
        """,
        {"now": now, "busy": json.dumps(list(busy)), "with_token": json.dumps(list(with_token))}
        | {"shards": shards.total, "held": json.dumps(shards.held)},
    )
    return [(row["due_at"], post_in(row)) for row in rows]


async def count_overdue(sql: Sql, tried_before: float, *, refused: bool) -> int:
    query = f"SELECT count(*) FROM posts WHERE {_WAITING} AND first_try_at < ? AND refused = ?"
    return await sql.count(query, (tried_before, refused))


async def reserve(sql: Sql, post: Post, now: float, seconds: float) -> Post | None:
    """Begin a try, and keep other processes from the post. None if one of them was first."""
    row = await sql.row(
        "UPDATE posts SET waiting_since = :now, wait = :seconds, tries = tries + 1,"
        " first_try_at = ifnull(first_try_at, :now)"
        " WHERE id = :id AND shown < version AND abs(:now - waiting_since) >= wait RETURNING *",
        {"now": now, "seconds": seconds, "id": post.id},
    )
    return post_in(row) if row else None


async def changed_by_a_turn(sql: Sql, table: Subject, now: float, seconds: float) -> None:
    """As `posts.changed`, but the edit waits, since the answer to a press may make it needless."""
    await sql.run(
        "UPDATE posts SET version = version + 1,"
        " waiting_since = iif(shown < version, waiting_since, :now),"
        " wait = iif(shown < version, wait, max(:seconds, min(wait, waiting_since + wait - :now)))"
        " WHERE kind = :kind AND key = :key AND state IN ('pending', 'live')",
        {"now": now, "seconds": seconds, "kind": table.kind, "key": table.key},
    )


async def shown(sql: Sql, post: Post, version: int, now: float, wait: float) -> None:
    await sql.run(
        "UPDATE posts SET shown = min(?, version), waiting_since = ?, wait = ?,"
        " tries = 0, refused = 0, first_try_at = NULL WHERE id = ?",
        (version, now, wait, post.id),
    )


async def failed(sql: Sql, post: Post, now: float, wait: float) -> None:
    """Save the post's `tries` and `refused`. A count that begins afresh is not yet overdue."""
    await sql.run(
        "UPDATE posts SET waiting_since = :now, wait = :wait, tries = :tries, refused = :refused,"
        " first_try_at = iif(:tries = 1, :now, first_try_at) WHERE id = :id",
        {"now": now, "wait": wait, "tries": post.tries, "refused": post.refused, "id": post.id},
    )


async def hurry_refused(sql: Sql, guild: int, channel: int | None) -> None:
    await sql.run(
        "UPDATE posts SET wait = 0"
        " WHERE shown < version AND refused AND guild = ? AND channel = ifnull(?, channel)",
        (guild, channel),
    )


async def set_gone(sql: Sql, post: Post) -> None:
    """Its row stays for a time, to count against its player's pace and to say where it was."""
    await sql.run(
        "UPDATE posts SET state = 'gone', message = NULL, shown = version"
        " WHERE id = ? AND message IS ?",
        (post.id, post.message),
    )
