"""Detecting a player's achievements (feats), for the line of news in a server's daily post."""

from collections.abc import Sequence
from datetime import date, timedelta

from bot.model.days import Calendar
from bot.model.news import LONG_STREAK, Feat, News
from bot.model.saved_game import SavedGame
from bot.store import daily, posts
from bot.store import news as store
from bot.store.sqlite.database import Sql
from bot.usecases import streaks
from bot.usecases.services import Services
from engine.scoring.badges import Badge
from engine.scoring.records import Record


async def note_win(
    sql: Sql,
    calendar: Calendar,
    saved: SavedGame,
    guilds: Sequence[int],
    before: Record,
    badges: Sequence[Badge],
) -> None:
    """Queue a news item in each of `guilds` if a win for points is newsworthy.

    `before` is the player's record from before the win, and `badges` are those that it earned.
    """
    player, variant, now = saved.seat.player, saved.deal.variant.key, saved.game.last_at
    day, seconds = saved.seat.day or calendar.today(now), saved.rank_key.seconds
    news: News | None = None
    if not before.won:
        news = News(player, day, Feat.FIRST_WIN, variant)
    elif badges:
        news = News(player, day, Feat.BADGE, badges[-1].key)
    elif seconds < (before.best_seconds or 0):
        news = News(player, day, Feat.BEST_TIME, variant, seconds)
    elif saved.seat.day:
        news = await _long_streak(sql, calendar, player, day)
    if news:
        await _enqueue(sql, guilds, news, saved.id, calendar.today(now))


async def note_solved(
    sql: Sql,
    calendar: Calendar,
    player: int,
    day: date,
    guilds: Sequence[int],
    badges: Sequence[Badge],
    now: float,
) -> None:
    """Queue a news item in each of `guilds` if solving a Daily Puzzle is newsworthy."""
    news: News | None
    if await daily.puzzles_solved(sql, player) == 1:
        news = News(player, day, Feat.FIRST_PUZZLE)
    elif badges:
        news = News(player, day, Feat.BADGE, badges[-1].key)
    else:
        news = await _long_streak(sql, calendar, player, day)
    if news:
        await _enqueue(sql, guilds, news, None, calendar.today(now))


async def discard_old(services: Services) -> None:
    async with services.database.write() as sql:
        await store.discard_untold(sql, services.today - timedelta(store.FRESH_DAYS))


async def _long_streak(sql: Sql, calendar: Calendar, player: int, day: date) -> News | None:
    length = await streaks.length_on(sql, calendar, player, day)
    return News(player, day, Feat.STREAK, figure=length) if length >= LONG_STREAK else None


async def _enqueue(
    sql: Sql, guilds: Sequence[int], news: News, game: int | None, today: date
) -> None:
    """Queue a news item in each server. It is shown at once where today's post has no news yet."""
    for guild in guilds:
        if await store.add(sql, guild, news, game) and await store.choose(sql, guild, today):
            await posts.day_changed(sql, guild)
