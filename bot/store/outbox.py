"""The posts that wait to be sent or edited, and how each try at one went."""

import json
from collections.abc import Collection

from bot.model.posts import IN_A_DM, LivePost, Shards
from bot.store.posts import post_in
from bot.store.sqlite.database import Sql

_WAITING = "shown < version AND reachable = 1"


async def to_edit(sql: Sql, held: Collection[int], most: int) -> list[LivePost]:
    """Those of the messages in `held`, and each channel's next, so that none crowds out another."""
    rows = await sql.rows(
        f"""
        SELECT * FROM posts WHERE id IN (SELECT id FROM (
            SELECT id, min(edit_after) AS due FROM posts WHERE {_WAITING} AND message IS NOT NULL
            GROUP BY channel ORDER BY due LIMIT ?
        ))
        UNION SELECT * FROM posts
        WHERE shown < version AND message IN (SELECT value FROM json_each(?))
        ORDER BY edit_after
        """,
        (most, json.dumps(list(held))),
    )
    return [post_in(row) for row in rows]


async def to_send(sql: Sql, shards: Shards) -> list[LivePost]:
    """The DM and the channel's post that are due soonest."""
    rows = await sql.rows(
        f"""
        SELECT *, min(edit_after) FROM posts WHERE {_WAITING} AND message IS NULL
        AND (guild IS NULL OR (guild >> 22) % ? IN (SELECT value FROM json_each(?)))
        GROUP BY channel = {IN_A_DM}
        """,
        (shards.total, json.dumps(shards.held)),
    )
    return [post_in(row) for row in rows]


async def count_overdue(sql: Sql, tried_before: float, *, refused: bool) -> int:
    query = f"SELECT count(*) FROM posts WHERE {_WAITING} AND tried_at < ? AND refused = ?"
    return await sql.value(query, (tried_before, refused)) or 0


async def reserve(sql: Sql, post: LivePost, now: float, until: float) -> LivePost | None:
    """Keep other processes from the post. None if one of them was first, or it is done."""
    rows = await sql.rows(
        "UPDATE posts SET edit_after = ?, tried_at = ifnull(tried_at, ?)"
        " WHERE id = ? AND posted_at = ? AND edit_after = ? AND shown < version RETURNING *",
        (until, now, post.id, post.posted_at, post.edit_after),
    )
    return post_in(rows[0]) if rows else None


async def set_doubt(sql: Sql, post: LivePost, at: float | None) -> bool:
    """False if its message has been found meanwhile."""
    query = "UPDATE posts SET doubted_at = ? WHERE id = ? AND message IS NULL RETURNING 1"
    return bool(await sql.rows(query, (at, post.id)))


async def in_doubt(sql: Sql, channel: int) -> list[LivePost]:
    query = "SELECT * FROM posts WHERE shown < version AND doubted_at NOT NULL AND channel = ?"
    return [post_in(row) for row in await sql.rows(query, (channel,))]


async def put_off(sql: Sql, post: LivePost, until: float) -> None:
    await sql.run("UPDATE posts SET edit_after = ? WHERE id = ?", (until, post.id))


async def shown(sql: Sql, post: LivePost, edit_after: float) -> None:
    await sql.run(
        "UPDATE posts SET shown = ?, edit_after = ?, failures = 0, refused = 0, tried_at = NULL"
        " WHERE id = ?",
        (post.version, edit_after, post.id),
    )


async def failed(sql: Sql, post: LivePost, edit_after: float, *, refused: bool) -> None:
    await sql.run(
        "UPDATE posts SET edit_after = ?, failures = failures + 1, refused = ? WHERE id = ?",
        (edit_after, refused, post.id),
    )


async def count_afresh(sql: Sql, post: LivePost, now: float) -> None:
    await sql.run("UPDATE posts SET failures = 0, tried_at = ? WHERE id = ?", (now, post.id))


async def refused_in(sql: Sql, guild: int, channel: int | None) -> list[LivePost]:
    rows = await sql.rows(
        f"SELECT * FROM posts WHERE {_WAITING} AND refused"
        " AND guild = ? AND channel = ifnull(?, channel)",
        (guild, channel),
    )
    return [post_in(row) for row in rows]


async def set_missing(sql: Sql, post: LivePost) -> None:
    """It has no message, and is to get none. Its row still says where its subject was posted."""
    await sql.run(
        "UPDATE posts SET message = NULL, reachable = 0, doubted_at = NULL, shown = version"
        " WHERE id = ? AND message IS ?",
        (post.id, post.message),
    )


async def let_go(sql: Sql, post: LivePost) -> None:
    """Stop keeping a post up to date. Its row stays, since it counts against its player's pace."""
    values = (post.id, post.version)
    await sql.run("DELETE FROM posts WHERE id = ? AND version = ? AND topic = 'old'", values)
    await sql.run("UPDATE posts SET key = '', shown = version WHERE id = ? AND version = ?", values)
