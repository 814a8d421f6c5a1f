"""Players' achievements (feats), and which one each day's post reports as its news."""

from datetime import date

from bot.model.news import Feat, News
from bot.store.members import is_listed, is_void, is_void_puzzle, name_of
from bot.store.sqlite.database import Sql

FRESH_DAYS = 1
"""The greatest age, in days, of a feat that a daily post may report."""

_MAY_BE_TOLD = f"""
    guild = :guild AND day BETWEEN date(:day, '-{FRESH_DAYS} days') AND :day
    AND {is_listed("news.player")}
    AND (SELECT named_in_post FROM players WHERE id = news.player)
    AND NOT iif(game IS NULL, {is_void_puzzle("news.player", "news.day")}, {is_void("news.game")})
"""
_FEAT_ORDER = " ".join(f"WHEN '{feat}' THEN {place}" for place, feat in enumerate(Feat))


async def add(sql: Sql, guild: int, news: News, game: int | None) -> bool:
    """Queue a feat for a server's news. Return False and store nothing if it has no daily post."""
    player, day, *rest = news
    return bool(
        await sql.rows(
            "INSERT INTO news (guild, game, player, day, feat, about, figure)"
            " SELECT id, ?, ?, ?, ?, ?, ? FROM servers WHERE id = ? AND channel NOT NULL"
            " RETURNING 1",
            (game, player, day.isoformat(), *rest, guild),
        )
    )


async def choose(sql: Sql, guild: int, day: date) -> bool:
    """Pick the feat that a day's post reports, unless it has one. Return whether one was picked.

    The pick is the best feat of the player who has waited longest since they were last in the news.
    """
    if await of_day(sql, guild, day):
        return False
    player = await sql.value(
        f"""
        UPDATE news SET told_on = :day WHERE id = (
            SELECT id FROM news
            WHERE {_MAY_BE_TOLD} AND told_on IS NULL
            ORDER BY (
                SELECT max(told_on) FROM news AS told
                WHERE (told.player, told.guild) = (news.player, :guild)
            ), CASE feat {_FEAT_ORDER} END, id DESC LIMIT 1
        ) RETURNING player
        """,
        {"guild": guild, "day": day.isoformat()},
    )
    # Drop the player's other feats, or a shorter streak or a slower time could be reported later.
    await sql.run(
        "DELETE FROM news WHERE player = ? AND guild = ? AND told_on IS NULL", (player, guild)
    )
    return player is not None


async def of_day(sql: Sql, guild: int, day: date) -> tuple[str, News] | None:
    """Return the player's name and the feat that a day's post reports, or None without news."""
    row = await sql.row(
        f"SELECT {name_of('news.player')}, {', '.join(News._fields)} FROM news"
        f" WHERE {_MAY_BE_TOLD} AND told_on = :day ORDER BY id LIMIT 1",
        {"guild": guild, "day": day.isoformat()},
    )
    if row is None:
        return None
    name, player, when, feat, about, figure = row
    return name, News(player, date.fromisoformat(when), Feat(feat), about, figure)


async def discard_untold(sql: Sql, day: date) -> None:
    """Delete the feats from before `day` that no post has reported.

    Reported feats are kept, so that their posts can be redrawn.
    """
    await sql.run("DELETE FROM news WHERE told_on IS NULL AND day < ?", (day.isoformat(),))
