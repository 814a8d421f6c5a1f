"""Each server's settings for its daily post, and a row for each daily post that was made."""

from datetime import date

from bot.model.daily_post import DailyPost, Schedule, Setting, Trouble
from bot.model.days import Calendar
from bot.model.subjects import DaysPost
from bot.store import posts
from bot.store.sqlite.database import Row, Sql

_POST = ", ".join(DailyPost._fields)


async def setting(sql: Sql, guild: int) -> Setting:
    row = await sql.row("SELECT * FROM servers WHERE id = ?", (guild,))
    if row is None:
        return Setting()
    return Setting(
        row["channel"],
        Schedule(row["hour"], row["zone"]),
        row["trouble"] and Trouble(row["trouble"]),
        date.fromisoformat(row["played_on"]),
        row["admin"],
    )


async def save(sql: Sql, guild: int, chosen: Setting) -> None:
    channel, schedule, trouble, played_on, admin = chosen
    await sql.run(
        "UPDATE servers SET channel = ?, hour = ?, zone = ?, trouble = ?, played_on = ?, admin = ?,"
        " check_at = 0 WHERE id = ?",
        (channel, *schedule, trouble, str(played_on), admin, guild),
    )


async def clear_trouble(sql: Sql, guild: int) -> None:
    await sql.run("UPDATE servers SET trouble = NULL WHERE id = ?", (guild,))


async def note_play(sql: Sql, guild: int | None, day: date) -> None:
    """Record that someone played in the server on `day`, which keeps its daily post coming."""
    await sql.run(
        "UPDATE servers SET played_on = :day, check_at = ifnull(check_at, 0)"
        " WHERE id = :guild AND played_on < :day",
        {"guild": guild, "day": day.isoformat()},
    )


async def to_check(sql: Sql, now: float) -> list[int]:
    """Return the servers whose daily post may be due by `now`."""
    query = "SELECT id FROM servers WHERE check_at <= ? AND channel IS NOT NULL ORDER BY check_at"
    return [guild for (guild,) in await sql.rows(query, (now,))]


async def channels(sql: Sql) -> dict[int, int]:
    """Return the daily post's channel, by server id, for every server that has the post on."""
    rows = await sql.rows("SELECT id, channel FROM servers WHERE channel IS NOT NULL")
    return {row["id"]: row["channel"] for row in rows}


async def next_check(sql: Sql, after: float) -> float | None:
    query = "SELECT min(check_at) FROM servers WHERE check_at > ? AND channel IS NOT NULL"
    return await sql.value(query, (after,))


async def set_check_time(sql: Sql, guild: int, at: float | None) -> None:
    await sql.run("UPDATE servers SET check_at = ? WHERE id = ?", (at, guild))


async def check_all_again(sql: Sql) -> None:
    """Make every scheduled check and redraw of a daily post due at once."""
    await sql.run("UPDATE servers SET check_at = 0 WHERE check_at NOT NULL")
    await sql.run("UPDATE daily_posts SET redraw_at = 0 WHERE redraw_at NOT NULL")


async def add(
    sql: Sql, guild: int, channel: int, day: date, now: float, newest_until: float
) -> DailyPost:
    (row,) = await sql.rows(
        "INSERT INTO daily_posts (guild, channel, made_at, newest_until, day)"
        f" VALUES (?, ?, ?, ?, ?) RETURNING {_POST}",
        (guild, channel, now, newest_until, str(day)),
    )
    return _post_in(row)


async def load(sql: Sql, post: int) -> DailyPost | None:
    row = await sql.row(f"SELECT {_POST} FROM daily_posts WHERE id = ?", (post,))
    return _post_in(row) if row else None


async def newest(sql: Sql, guild: int) -> DailyPost | None:
    query = f"SELECT {_POST} FROM daily_posts WHERE guild = ? ORDER BY id DESC LIMIT 1"
    row = await sql.row(query, (guild,))
    return _post_in(row) if row else None


async def update(sql: Sql, calendar: Calendar, post: DailyPost, now: float) -> None:
    """Save changes to a daily post, schedule its next redraw, and queue an edit of its message."""
    await sql.run(
        "UPDATE daily_posts SET made_at = ?, day = ?, newest_until = ?, redraw_at = ? WHERE id = ?",
        (post.made_at, str(post.day), post.newest_until, post.next_redraw(calendar, now), post.id),
    )
    await posts.changed(sql, post.subject)


async def to_redraw(sql: Sql, now: float, most: int) -> list[DailyPost]:
    query = f"SELECT {_POST} FROM daily_posts WHERE redraw_at <= ? ORDER BY redraw_at LIMIT ?"
    return [_post_in(row) for row in await sql.rows(query, (now, most))]


async def next_redraw(sql: Sql) -> float | None:
    row = await sql.row("SELECT min(redraw_at) FROM daily_posts WHERE redraw_at IS NOT NULL")
    return row[0] if row else None


async def discard_unposted(sql: Sql) -> None:
    """Delete the daily posts that no longer have a row in the `posts` table.

    Each server's newest is always kept, since the time of its next post is worked out from it.
    """
    await sql.run(
        f"DELETE FROM daily_posts WHERE NOT {posts.is_posted(DaysPost, 'daily_posts.id')}"
        " AND id NOT IN (SELECT max(id) FROM daily_posts GROUP BY guild)"
    )


def _post_in(row: Row) -> DailyPost:
    return DailyPost(*row)._replace(day=date.fromisoformat(row["day"]))
