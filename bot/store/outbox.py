"""The queue of posts to be sent, edited or deleted, with the state of their retries.

A post is out of date while its `shown` is less than its `version`. It is due once the clock is
`wait` seconds away from `waiting_since` in either direction, so setting the clock back does not
delay it.
"""

import json
from collections.abc import Collection

from bot.model.posts import IN_A_DM, Post, Shards
from bot.model.subjects import Subject
from bot.store.posts import post_in
from bot.store.sqlite.database import Sql

MOST_CONSIDERED = 200
BACKLOG_AGE = 2 * 86_400
"""The age in seconds after which a post's edit is queued behind those of newer posts.

Without this, one rename could queue a year of daily posts ahead of everything else.
"""

_WAITING = f"shown < version AND (guild NOT NULL OR channel = {IN_A_DM})"


async def waiting(
    sql: Sql, now: float, shards: Shards, with_token: Collection[int], busy: Collection[int]
) -> list[tuple[float, Post]]:
    """Return the posts to work on next, each with the time at which it is due, the earliest first.

    They are the next new post, the next DM, the next edit in each channel, and every out-of-date
    post in `with_token`. `with_token` has the ids of posts for which this process holds an
    interaction token. `busy` has the ids of posts that are being worked on, which are left out.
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
    """Lock a post against other processes for `seconds`, and count one more try.

    Return the updated post, or None if it is not due, as when another process reserved it first.
    """
    row = await sql.row(
        "UPDATE posts SET waiting_since = :now, wait = :seconds, tries = tries + 1,"
        " first_try_at = ifnull(first_try_at, :now)"
        " WHERE id = :id AND shown < version AND abs(:now - waiting_since) >= wait RETURNING *",
        {"now": now, "seconds": seconds, "id": post.id},
    )
    return post_in(row) if row else None


async def changed_by_a_turn(sql: Sql, table: Subject, now: float, seconds: float) -> None:
    """Queue an edit of a table's posts after a turn, delayed by `seconds`.

    The reply to a button press may redraw the message in that time, which makes the edit needless.
    """
    await sql.run(
        "UPDATE posts SET version = version + 1,"
        " waiting_since = iif(shown < version, waiting_since, :now),"
        " wait = iif(shown < version, wait, max(:seconds, min(wait, waiting_since + wait - :now)))"
        " WHERE kind = :kind AND key = :key AND state IN ('pending', 'live')",
        {"now": now, "seconds": seconds, "kind": table.kind, "key": table.key},
    )


async def shown(sql: Sql, post: Post, version: int, now: float, wait: float) -> None:
    """Record that a post's message shows `version`. The next edit must wait for `wait` seconds."""
    await sql.run(
        "UPDATE posts SET shown = min(?, version), waiting_since = ?, wait = ?,"
        " tries = 0, refused = 0, first_try_at = NULL WHERE id = ?",
        (version, now, wait, post.id),
    )


async def failed(sql: Sql, post: Post, now: float, wait: float) -> None:
    """Record a failed try at a post, and schedule a retry in `wait` seconds.

    The post's `tries` and `refused` are saved. If `tries` is back at 1, the time from which the
    post counts as overdue starts again.
    """
    await sql.run(
        "UPDATE posts SET waiting_since = :now, wait = :wait, tries = :tries, refused = :refused,"
        " first_try_at = iif(:tries = 1, :now, first_try_at) WHERE id = :id",
        {"now": now, "wait": wait, "tries": post.tries, "refused": post.refused, "id": post.id},
    )


async def retry_refused(sql: Sql, guild: int, channel: int | None) -> None:
    await sql.run(
        "UPDATE posts SET wait = 0"
        " WHERE shown < version AND refused AND guild = ? AND channel = ifnull(?, channel)",
        (guild, channel),
    )


async def set_gone(sql: Sql, post: Post) -> None:
    """Mark a post as having no message and needing none.

    Its row is kept for a time, to count towards its player's rate limit and to record its channel.
    """
    await sql.run(
        "UPDATE posts SET state = 'gone', message = NULL, shown = version"
        " WHERE id = ? AND message IS ?",
        (post.id, post.message),
    )
