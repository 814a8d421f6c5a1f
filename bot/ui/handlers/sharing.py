"""Showing a board, or a player's own figures, to the whole channel."""

import asyncio

from bot.actions.sharing import ShareBadges, ShareBoard, ShareLostDaily, ShareStats
from bot.model.posts import Subject, Topic
from bot.model.refusal import Refusal
from bot.screens.sharing import shared_badges, shared_board, shared_loss
from bot.ui.handlers.leaderboards import read_board
from bot.ui.handlers.stats import stats_of
from bot.ui.request import Post, Reply, Request
from bot.ui.router import handles
from bot.usecases import badges, settings, sharing, stats


@handles(ShareBoard)
async def share_board(request: Request, action: ShareBoard) -> Reply:
    player, (key, period) = request.player, (action.board, action.period)
    board = await read_board(request, player.guild, key, period, 0) if player.guild else None
    if not (board and board.rows):
        raise Refusal("Nobody is on this board now, so there is nothing to share.")
    screen = shared_board(key, period, board, player.name)
    places = [(row.player, row.points) for row in board.rows]
    return Post(screen, about=sharing.subject_of(action, places))


@handles(ShareStats)
async def share_stats(request: Request, action: ShareStats) -> Reply:
    services, player = request.services, request.player
    await sharing.check_not_barred(services, player)
    screen = await stats_of(request, action.solitaire, player.id, player.name)
    rows = await stats.figures(services, player.id, action.solitaire)
    figures = [(row.variant.key, row.played, row.record) for row in rows]
    return Post(screen, about=sharing.subject_of(player.id, figures))


@handles(ShareBadges)
async def share_badges(request: Request, action: ShareBadges) -> Reply:
    services, player = request.services, request.player
    await sharing.check_not_barred(services, player)
    progress = await badges.progress(services, player.id)
    earned = [badge.key for badge, done in progress.items() if done == badge.goal]
    if not earned:
        raise Refusal("You have no badge to share yet.")
    as_text = (await settings.current(services, player.id)).text_mode
    screen = await asyncio.to_thread(shared_badges, player.name, progress, as_text=as_text)
    return Post(screen, about=sharing.subject_of(player.id, earned))


@handles(ShareLostDaily)
async def share_lost_daily(request: Request, action: ShareLostDaily) -> Reply:
    lost = await sharing.lost_daily(request.services, request.player, action.game)
    screen = shared_loss(request.player.name, lost)
    return Post(screen, about=Subject(Topic.DAILY_RESULT, str(action.game)))
