"""Handlers and posts that share a leaderboard, or a player's result or stats, with a channel."""

import asyncio
import hashlib
from datetime import date

from bot.actions.daily import ShareDaily
from bot.actions.leaderboards import ShareBadges, ShareBoard, ShareStats
from bot.actions.review import ShareReplay
from bot.handlers.drawers import draws
from bot.handlers.request import ChannelRequest, Publish, Reply
from bot.handlers.router import handles
from bot.handlers.stats import stats_of
from bot.model.boards import Period
from bot.model.posts import Post
from bot.model.refusal import Refusal
from bot.model.subjects import (
    SharedBadges,
    SharedBoard,
    SharedDaily,
    SharedPuzzle,
    SharedReplay,
    SharedStats,
)
from bot.screens import daily, puzzle_endings
from bot.screens.replay import animate, shared_replay
from bot.screens.screen import Screen
from bot.screens.sharing import shared_badges, shared_board
from bot.usecases import badges, daily_standings, posts, puzzles, review, settings, stats
from bot.usecases.leaderboards import Leaderboard, leaderboard
from bot.usecases.services import Services
from engine.games.catalog import SOLITAIRES
from engine.language import Phrase


@handles(ShareBoard)
async def share_board(request: ChannelRequest, action: ShareBoard) -> Reply:
    which = action.board, action.period, action.period.first_day(action.day)
    board = await _first_page(request.services, request.player.guild, *which)
    if not board.rows:
        raise Refusal(Phrase("Nobody is on this board now, so there is nothing to share."))
    return Publish(SharedBoard(*which, _digest(board.rows)))


@draws(SharedBoard)
async def draw_board(services: Services, subject: SharedBoard, post: Post) -> Screen:
    guild, key = post.place.guild, subject.board
    board = await _first_page(services, guild, key, subject.period, subject.first_day)
    return shared_board(key, board, post.player, await posts.poster_name(services, post))


@handles(ShareStats)
async def share_stats(request: ChannelRequest, action: ShareStats) -> Reply:
    rows = await stats.figures(request.services, request.player.id, action.solitaire)
    figures = [(row.variant.key, row.record) for row in rows if row.record.played]
    if not figures:
        raise Refusal(Phrase("You have no stats to share yet."))
    return Publish(SharedStats(action.solitaire.key, _digest(request.player.id, figures)))


@draws(SharedStats)
async def draw_stats(services: Services, subject: SharedStats, post: Post) -> Screen:
    player, solitaire = await posts.poster(services, post), SOLITAIRES[subject.solitaire]
    return await stats_of(services, player.id, solitaire, player.id, player.name)


@handles(ShareBadges)
async def share_badges(request: ChannelRequest, action: ShareBadges) -> Reply:
    progress = await badges.progress(request.services, request.player.id)
    earned = [badge.key for badge, done in progress.items() if done == badge.goal]
    if not earned:
        raise Refusal(Phrase("You have no badge to share yet."))
    return Publish(SharedBadges(_digest(request.player.id, earned)))


@draws(SharedBadges)
async def draw_badges(services: Services, subject: SharedBadges, post: Post) -> Screen:
    player = await posts.poster(services, post)
    progress = await badges.progress(services, player.id)
    as_text = (await settings.current(services, player.id)).text_mode
    return await asyncio.to_thread(shared_badges, player.name, progress, as_text=as_text)


@handles(ShareDaily)
async def share_daily(request: ChannelRequest, action: ShareDaily) -> Reply:
    return Publish(SharedDaily(action.game))


@draws(SharedDaily)
async def draw_daily(services: Services, subject: SharedDaily, post: Post) -> Screen:
    player = await posts.poster(services, post)
    found = await daily_standings.to_share(services, player, subject.game)
    await posts.check_not_void(services, player.guild, subject.game)
    return daily.shared(player.name, *found)


@handles(ShareReplay)
async def share_replay(request: ChannelRequest, action: ShareReplay) -> Reply:
    return Publish(SharedReplay(action.game))


@draws(SharedReplay)
async def draw_replay(services: Services, subject: SharedReplay, post: Post) -> Screen:
    player = await posts.poster(services, post)
    saved = await review.load_finished(services, player.id, subject.game)
    await posts.check_may_show_cards(services, player.guild, saved.id)
    moves = await review.moves_of(services, saved)
    animation = await services.workers.slow.run(player.id, lambda: animate(saved, moves))
    return shared_replay(saved, player.name, animation)


@draws(SharedPuzzle)
async def draw_puzzle(services: Services, subject: SharedPuzzle, post: Post) -> Screen | None:
    player = await posts.poster(services, post)
    await posts.check_puzzle_not_void(services, player, subject.day)
    saved = await puzzles.load_own(services, player.id, subject.puzzle)
    earnings = await puzzles.earnings(services, saved, player.guild)
    return puzzle_endings.shared(player.name, saved.attempt.puzzle, earnings) if earnings else None


async def _first_page(
    services: Services, guild: int | None, board: str, period: Period, day: date
) -> Leaderboard:
    return await leaderboard(services, guild or 0, 0, board, period, 0, day)


def _digest(*figures: object) -> str:
    """Return a short hash of the figures, so that sharing the same ones twice is seen as a repeat.

    Storing only a hash keeps players' names and ids out of the post's subject.
    """
    return hashlib.sha256(repr(figures).encode()).hexdigest()[:16]
