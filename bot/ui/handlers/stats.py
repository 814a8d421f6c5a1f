"""A player's figures in one game."""

import asyncio
from functools import partial

from bot.actions.sharing import ShareStats
from bot.screens.screen import Screen
from bot.screens.sharing import with_share
from bot.screens.stats import stats_page
from bot.ui.members import with_members_checked
from bot.ui.request import Request
from bot.usecases import puzzles, settings, stats
from engine.catalog import SPIDER, Solitaire


async def stats_command(request: Request, solitaire: Solitaire, player: int) -> Screen:
    name = await with_members_checked(
        request.services,
        request.server,
        partial(stats.name_if_visible, request.services, request.player, player),
        lambda _: {player} - {request.player.id},
    )
    screen = await stats_of(request, solitaire, player, name)
    may_share = player == request.player.id and not request.is_alone
    return with_share(screen, ShareStats(solitaire)) if may_share else screen


async def stats_of(request: Request, solitaire: Solitaire, player: int, name: str) -> Screen:
    rows = await stats.figures(request.services, player, solitaire)
    record = await puzzles.record_of(request.services, player) if solitaire is SPIDER else None
    as_text = (await settings.current(request.services, request.player.id)).text_mode
    return await asyncio.to_thread(stats_page, solitaire, name, rows, record, as_text=as_text)
