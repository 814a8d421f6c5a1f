"""The bot's posts, the players whom each post names, and marking posts as out of date.

When a transaction changes what a post shows, call `changed` or one of the `..._changed` functions
in that same transaction. This queues an edit of the post's message.
"""

import json
from collections.abc import Collection
from datetime import date

from bot.model.posts import Place, Post, PostState
from bot.model.subjects import DaysPost, MonthsHonours, MovedTable, Owner, Subject, read_subject
from bot.store import servers
from bot.store.sqlite.database import Row, Sql

RECENT_POST_AGE = 35 * 86_400
"""The age in seconds up to which a post is edited after an admin's change to the boards.

It is long enough to include the post with last month's honours.
"""

_MARK_OUT_OF_DATE = "UPDATE posts SET version = version + 1 WHERE state IN ('pending', 'live')"
_NAMING = "SELECT post FROM named WHERE player = ? AND NOT is_left_out"


def is_posted(kind: type[Subject], value: str) -> str:
    """Return an SQL condition that is true if a subject of this kind has a post.

    The kind must have exactly one field, and `value` is the SQL for that field's value.
    """
    (field,) = kind.__annotations__
    key = f"json_object('{field}', {value})"
    return f"EXISTS (SELECT 1 FROM posts WHERE posts.kind = '{kind.kind}' AND key = {key})"


async def select(sql: Sql, where: str, *values: object) -> list[Post]:
    return [post_in(row) for row in await sql.rows(f"SELECT * FROM posts WHERE {where}", values)]


async def find(sql: Sql, subject: Subject, channel: int | None = None) -> Post | None:
    """Return the latest post about a subject, in `channel` if that is given, or None."""
    where = "kind = ? AND key = ? AND channel = ifnull(?, channel) ORDER BY id DESC LIMIT 1"
    return next(iter(await select(sql, where, subject.kind, subject.key, channel)), None)


async def of_message(sql: Sql, message: int) -> Post | None:
    return next(iter(await select(sql, "message = ?", message)), None)


async def owned_by(sql: Sql, player: int, guild: int) -> list[Post]:
    return await select(sql, "player = ? AND guild = ? AND is_own", player, guild)


async def count_since(
    sql: Sql, player: int, channel: int, since: float, now: float
) -> tuple[int, float]:
    """Return how many posts a player has made in a channel since a time, and when the first was."""
    ((count, first),) = await sql.rows(
        "SELECT count(*), min(posted_at) FROM ("
        " SELECT player, channel, posted_at FROM posts UNION ALL SELECT * FROM spent_posts"
        ") WHERE player = ? AND channel = ? AND posted_at > ? AND posted_at <= ?",
        (player, channel, since, now),
    )
    return count, first


async def add(
    sql: Sql,
    subject: Subject,
    place: Place,
    at: float,
    player: int | None = None,
    language: str | None = None,
) -> Post:
    """Queue a new post, which the bot sends once this transaction is committed."""
    if place.guild:
        await servers.upsert(sql, place.guild)
    is_own = subject.owner is Owner.PLAYER
    (row,) = await sql.rows(
        "INSERT INTO posts (kind, key, is_own, channel, guild, player, language, posted_at)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING *",
        (subject.kind, subject.key, is_own, place.channel, place.guild, player, language, at),
    )
    if is_own:
        await sql.run("INSERT INTO named (post, player) VALUES (?, ?)", (row["id"], player))
    return post_in(row)


async def set_message(sql: Sql, post: Post, message: int) -> None:
    # OR REPLACE, because the message has another row already if someone pressed one of its buttons
    # before Discord confirmed that it was sent.
    await sql.run(
        "UPDATE OR REPLACE posts SET message = ?, state = iif(state = 'pending', 'live', state)"
        " WHERE id = ?",
        (message, post.id),
    )


async def set_table(sql: Sql, post: Post, table: Subject, game: int) -> None:
    """Make `post` the only post in its channel that shows a game's table.

    Any other live post of that table in the channel becomes a `MovedTable`.
    """
    await sql.run(
        "UPDATE posts SET kind = ?, key = ?, version = version + 1"
        " WHERE kind = ? AND key = ? AND channel = ? AND state = 'live' AND id != ?",
        (MovedTable.kind, MovedTable(game).key, table.kind, table.key, post.place.channel, post.id),
    )
    query = "UPDATE posts SET kind = ?, key = ? WHERE id = ?"
    await sql.run(query, (table.kind, table.key, post.id))


async def set_names(sql: Sql, post: Post, players: Collection[int]) -> None:
    """Record which players a post names now.

    This does nothing for a player's own post, which always names that player and nobody else.
    """
    shared = "SELECT id FROM posts WHERE id = :post AND NOT is_own"
    values = {"post": post.id, "players": json.dumps(list(players))}
    await sql.run(f"UPDATE named SET is_left_out = 1 WHERE post = ({shared})", values)
    await sql.run(
        f"REPLACE INTO named SELECT post.id, players.id, 0 FROM ({shared}) AS post, players"
        " WHERE players.id IN (SELECT value FROM json_each(:players))",
        values,
    )


async def changed(sql: Sql, subject: Subject) -> None:
    """Queue an edit of every post about a subject."""
    await sql.run(f"{_MARK_OUT_OF_DATE} AND kind = ? AND key = ?", (subject.kind, subject.key))


async def day_changed(sql: Sql, guild: int) -> None:
    """Queue edits of a server's daily posts that are not final, after play in its dailies."""
    query = "SELECT id FROM daily_posts WHERE guild = ? AND redraw_at IS NOT NULL"
    for (daily_post,) in await sql.rows(query, (guild,)):
        await changed(sql, DaysPost(daily_post))


async def month_changed(sql: Sql, month: date) -> None:
    """Queue edits of the posts with a month's honours, in every server."""
    query = f"{_MARK_OUT_OF_DATE} AND kind = ? AND json_extract(key, '$.month') = ?"
    await sql.run(query, (MonthsHonours.kind, month.isoformat()))


async def name_changed(sql: Sql, player: int, guild: int | None = None) -> None:
    """Queue edits of the posts that name a player, after the player is renamed or hidden.

    This covers one server, or everywhere if `guild` is None, but not players' own posts. Posts that
    are out of date already are included, because one may be being drawn right now with a name that
    is not yet recorded.
    """
    await sql.run(
        f"{_MARK_OUT_OF_DATE} AND NOT is_own AND guild IS ifnull(?, guild)"
        f" AND id IN ({_NAMING} UNION SELECT id FROM posts WHERE shown < version)",
        (guild, player),
    )


async def name_may_return(sql: Sql, player: int, guild: int) -> None:
    """Queue edits of a server's posts that used to name a player, since they may do so again."""
    once_named = "SELECT post FROM named WHERE player = ? AND is_left_out"
    await sql.run(f"{_MARK_OUT_OF_DATE} AND guild = ? AND id IN ({once_named})", (guild, player))


async def server_changed(sql: Sql, guild: int, now: float) -> None:
    """Queue edits of a server's recent posts, after an admin has changed which results count.

    Players' own posts are not included.
    """
    query = f"{_MARK_OUT_OF_DATE} AND NOT is_own AND guild = ? AND posted_at > ?"
    await sql.run(query, (guild, now - RECENT_POST_AGE))


async def withdraw(sql: Sql, posts: Collection[Post]) -> None:
    """Queue the deletion of the posts' messages."""
    await sql.run_many(
        "UPDATE posts SET state = 'withdrawn', version = version + 1"
        " WHERE id = ? AND state != 'gone'",
        [(post.id,) for post in posts],
    )


async def withdraw_all(sql: Sql, *subjects: Subject) -> None:
    for subject in subjects:
        await withdraw(sql, await select(sql, "kind = ? AND key = ?", subject.kind, subject.key))


async def player_erased(sql: Sql, player: int) -> None:
    await name_changed(sql, player)
    await withdraw(sql, await select(sql, f"is_own AND id IN ({_NAMING})", player))
    await sql.run("UPDATE posts SET player = NULL WHERE player = ?", (player,))


async def remove(sql: Sql, post: Post) -> None:
    await sql.run("DELETE FROM posts WHERE id = ?", (post.id,))


async def remove_old(sql: Sql, idle_since: float, spent_before: float) -> None:
    """Delete the rows of posts that have been idle since `idle_since`, and old rate-limit records.

    A post that still has a message is kept while it names anyone, so that the name can be removed
    at any age. It is also kept if a player asked for it, since Discord may name that player in its
    own line above the message.
    """
    await sql.run(
        "DELETE FROM posts WHERE max(posted_at, waiting_since) < ?"
        " AND NOT (shown < version AND guild NOT NULL)"
        " AND (state = 'gone' OR player IS NULL AND id NOT IN (SELECT post FROM named))",
        (idle_since,),
    )
    await sql.run("DELETE FROM spent_posts WHERE posted_at < ?", (spent_before,))


def post_in(row: Row) -> Post:
    return Post(
        row["id"],
        read_subject(row["kind"], row["key"]),
        Place(row["channel"], row["guild"]),
        PostState(row["state"]),
        *(row[name] for name in Post._fields[4:]),
    )
