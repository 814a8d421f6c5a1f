"""Handlers that show a player's stats in one solitaire, and their badges."""

import asyncio

from bot.actions.leaderboards import OpenBadges, OpenStats, ShareBadges, ShareStats
from bot.handlers.members import with_members_checked
from bot.handlers.request import Reply, Request
from bot.handlers.router import handles
from bot.screens.badges import badges_page
from bot.screens.screen import Screen
from bot.screens.sharing import with_share
from bot.screens.stats import stats_page, with_other_figures
from bot.usecases import badges, puzzles, settings, stats
from bot.usecases.services import Services
from engine.games.catalog import SPIDER, Solitaire


@handles(OpenStats)
async def open_stats(request: Request, action: OpenStats) -> Reply:
    screen = await stats_command(request, action.solitaire, request.player.id)
    return with_other_figures(screen, action.solitaire).reached_by(action)


@handles(OpenBadges)
async def open_badges(request: Request, action: OpenBadges) -> Reply:
    return with_other_figures(await badges_command(request), None).reached_by(action)


async def stats_command(request: Request, solitaire: Solitaire, player: int) -> Screen:
    services, is_own = request.services, player == request.player.id

    async def draw() -> Screen:
        name = await stats.name_if_visible(services, request.player, player)
        screen = await stats_of(services, request.player.id, solitaire, player, name)
        return screen if is_own else screen._replace(names=[player])

    screen = await with_members_checked(request.check_members, draw)
    may_share = is_own and not request.is_dm_with_bot
    return with_share(screen, ShareStats(solitaire)) if may_share else screen


async def stats_of(
    services: Services, reader: int, solitaire: Solitaire, player: int, name: str
) -> Screen:
    rows = await stats.figures(services, player, solitaire)
    record = await puzzles.record_of(services, player) if solitaire is SPIDER else None
    as_text = (await settings.current(services, reader)).text_mode
    return await asyncio.to_thread(stats_page, solitaire, name, rows, record, as_text=as_text)


async def badges_command(request: Request) -> Screen:
    progress = await badges.progress(request.services, request.player.id)
    as_text = (await settings.current(request.services, request.player.id)).text_mode
    screen = await asyncio.to_thread(badges_page, progress, as_text=as_text)
    may_share = (
        any(done == badge.goal for badge, done in progress.items()) and not request.is_dm_with_bot
    )
    return with_share(screen, ShareBadges()) if may_share else screen
