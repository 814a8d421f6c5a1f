"""Showing a board, or a player's own figures, to the whole channel."""

import asyncio
import hashlib
from datetime import date
from functools import partial

from bot.actions.leaderboards import ShareBadges, ShareBoard, ShareStats
from bot.model.boards import Period
from bot.model.posts import SHARES, LivePost, Subject, Topic
from bot.model.refusal import Refusal
from bot.playing.request import Post, Reply
from bot.playing.router import handles
from bot.screens.screen import Screen
from bot.screens.sharing import shared_badges, shared_board, taken_down
from bot.ui.drawers import draws
from bot.ui.handlers.stats import stats_of
from bot.ui.members import with_members_checked
from bot.ui.request import DiscordRequest
from bot.usecases import badges, posts, settings, stats
from bot.usecases.leaderboards import Leaderboard, leaderboard
from bot.usecases.services import Services
from engine.language import Phrase


@handles(ShareBoard)
async def share_board(request: DiscordRequest, action: ShareBoard) -> Reply:
    """The subject names the board, so that it can be drawn again, and its figures."""
    services, player = request.services, request.player
    key = f"{action.board} {action.period} {action.period.first_day(action.day)}"
    draw = partial(_draw_board, services, player.guild, key, player.name)
    with await request.addressing(public=True):
        screen = await with_members_checked(services, request.server, draw)
    if not screen.names:
        raise Refusal(Phrase("Nobody is on this board now, so there is nothing to share."))
    figures = _digest((await _board(services, player.guild, key)).rows)
    return Post(screen, about=Subject(Topic.BOARD, f"{key} {figures}"))


@draws(Topic.BOARD)
async def draw_board(services: Services, post: LivePost) -> Screen:
    sharer = await posts.poster_of(services, post)
    return await _draw_board(services, post.place.guild, post.subject.key, sharer)


@draws(*SHARES)
async def take_down(services: Services, post: LivePost) -> Screen | None:
    return None if await posts.poster_of(services, post) else taken_down()


@draws(Topic.OLD)
async def take_down_old(services: Services, post: LivePost) -> Screen:
    """What it showed is no longer stored, so it cannot be drawn again without one name."""
    return taken_down()


async def _draw_board(services: Services, guild: int | None, key: str, by: str | None) -> Screen:
    return shared_board(key.split()[0], await _board(services, guild, key), by)


async def _board(services: Services, guild: int | None, key: str) -> Leaderboard:
    board, span, day, *_ = key.split()
    period = Period(span)
    return await leaderboard(services, guild or 0, 0, board, period, 0, date.fromisoformat(day))


@handles(ShareStats)
async def share_stats(request: DiscordRequest, action: ShareStats) -> Reply:
    services, player = request.services, request.player
    with await request.addressing(public=True):
        screen = await stats_of(request, action.solitaire, player.id, player.name)
    rows = await stats.figures(services, player.id, action.solitaire)
    figures = [(row.variant.key, row.record) for row in rows if row.record.played]
    if not figures:
        raise Refusal(Phrase("You have no stats to share yet."))
    return Post(screen, about=Subject(Topic.FIGURES, _digest(player.id, figures)))


@handles(ShareBadges)
async def share_badges(request: DiscordRequest, action: ShareBadges) -> Reply:
    services, player = request.services, request.player
    progress = await badges.progress(services, player.id)
    earned = [badge.key for badge, done in progress.items() if done == badge.goal]
    if not earned:
        raise Refusal(Phrase("You have no badge to share yet."))
    as_text = (await settings.current(services, player.id)).text_mode
    with await request.addressing(public=True):
        screen = await asyncio.to_thread(shared_badges, player.name, progress, as_text=as_text)
    return Post(screen, about=Subject(Topic.FIGURES, _digest(player.id, earned)))


def _digest(*figures: object) -> str:
    """The same figures are one subject, and so one post. This keeps no name or id."""
    return hashlib.sha256(repr(figures).encode()).hexdigest()[:16]
