"""The bot's posts, whom each one names, and which have fallen behind.

Call `changed`, or one of the functions after it, in the transaction that changes what a post shows.
"""

import json
from collections.abc import Collection
from datetime import date

from bot.model.posts import Place, Post, PostState
from bot.model.subjects import DaysPost, MonthsHonours, MovedTable, Owner, Subject, read_subject
from bot.store import servers
from bot.store.sqlite.database import Row, Sql

RECENT_POST_AGE = 35 * 86_400
"""Seconds. Last month's honours are among the posts of this time."""

_MARK_OUT_OF_DATE = "UPDATE posts SET version = version + 1 WHERE state IN ('pending', 'live')"
_NAMING = "SELECT post FROM named WHERE player = ? AND NOT is_left_out"


def is_posted(kind: type[Subject], value: str) -> str:
    """SQL for whether a subject has a post. `value` is the SQL for the one field of its key."""
    (field,) = kind.__annotations__
    key = f"json_object('{field}', {value})"
    return f"EXISTS (SELECT 1 FROM posts WHERE posts.kind = '{kind.kind}' AND key = {key})"


async def select(sql: Sql, where: str, *values: object) -> list[Post]:
    return [post_in(row) for row in await sql.rows(f"SELECT * FROM posts WHERE {where}", values)]


async def find(sql: Sql, subject: Subject, channel: int | None = None) -> Post | None:
    """The latest post on a subject, in one channel or in any."""
    where = "kind = ? AND key = ? AND channel = ifnull(?, channel) ORDER BY id DESC LIMIT 1"
    return next(iter(await select(sql, where, subject.kind, subject.key, channel)), None)


async def of_message(sql: Sql, message: int) -> Post | None:
    return next(iter(await select(sql, "message = ?", message)), None)


async def owned_by(sql: Sql, player: int, guild: int) -> list[Post]:
    return await select(sql, "player = ? AND guild = ? AND is_own", player, guild)


async def count_since(
    sql: Sql, player: int, channel: int, since: float, now: float
) -> tuple[int, float]:
    """How many posts a player has made in a channel since a time, and when they made the first."""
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
    """Add a pending post, which the bot sends once this transaction is saved."""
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
    # The message may have another row, as when a press came before Discord's answer.
    await sql.run(
        "UPDATE OR REPLACE posts SET message = ?, state = iif(state = 'pending', 'live', state)"
        " WHERE id = ?",
        (message, post.id),
    )


async def set_table(sql: Sql, post: Post, table: Subject, game: int) -> None:
    """Make this the one post in its channel that follows a game."""
    await sql.run(
        "UPDATE posts SET kind = ?, key = ?, version = version + 1"
        " WHERE kind = ? AND key = ? AND channel = ? AND state = 'live' AND id != ?",
        (MovedTable.kind, MovedTable(game).key, table.kind, table.key, post.place.channel, post.id),
    )
    query = "UPDATE posts SET kind = ?, key = ? WHERE id = ?"
    await sql.run(query, (table.kind, table.key, post.id))


async def set_names(sql: Sql, post: Post, players: Collection[int]) -> None:
    """Note whom a post names now. A player's own post always names them, and nobody else."""
    shared = "SELECT id FROM posts WHERE id = :post AND NOT is_own"
    values = {"post": post.id, "players": json.dumps(list(players))}
    await sql.run(f"UPDATE named SET is_left_out = 1 WHERE post = ({shared})", values)
    await sql.run(
        f"REPLACE INTO named SELECT post.id, players.id, 0 FROM ({shared}) AS post, players"
        " WHERE players.id IN (SELECT value FROM json_each(:players))",
        values,
    )


async def changed(sql: Sql, subject: Subject) -> None:
    await sql.run(f"{_MARK_OUT_OF_DATE} AND kind = ? AND key = ?", (subject.kind, subject.key))


async def day_changed(sql: Sql, guild: int) -> None:
    """Something has happened in a server's dailies."""
    query = "SELECT id FROM daily_posts WHERE guild = ? AND redraw_at IS NOT NULL"
    for (daily_post,) in await sql.rows(query, (guild,)):
        await changed(sql, DaysPost(daily_post))


async def month_changed(sql: Sql, month: date) -> None:
    """Redraw a month's honours in every server."""
    query = f"{_MARK_OUT_OF_DATE} AND kind = ? AND json_extract(key, '$.month') = ?"
    await sql.run(query, (MonthsHonours.kind, month.isoformat()))


async def name_changed(sql: Sql, player: int, guild: int | None = None) -> None:
    """One server, or every server, is to see a player under another name or not at all.

    A post that is behind may be being drawn just now, with a name that is not yet noted.
    """
    await sql.run(
        f"{_MARK_OUT_OF_DATE} AND NOT is_own AND guild IS ifnull(?, guild)"
        f" AND id IN ({_NAMING} UNION SELECT id FROM posts WHERE shown < version)",
        (guild, player),
    )


async def name_may_return(sql: Sql, player: int, guild: int) -> None:
    """The posts that once named a player may be able to do so again."""
    once_named = "SELECT post FROM named WHERE player = ? AND is_left_out"
    await sql.run(f"{_MARK_OUT_OF_DATE} AND guild = ? AND id IN ({once_named})", (guild, player))


async def server_changed(sql: Sql, guild: int, now: float) -> None:
    """An admin has changed what counts, which may change a recent post that names others."""
    query = f"{_MARK_OUT_OF_DATE} AND NOT is_own AND guild = ? AND posted_at > ?"
    await sql.run(query, (guild, now - RECENT_POST_AGE))


async def withdraw(sql: Sql, posts: Collection[Post]) -> None:
    """Have the posts' messages deleted."""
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
    """A post stays while it names anyone, so that the name can be taken off it at any age.

    Discord's own line above a post may name the player who asked for it.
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
