"""Handlers for the admin's pages: results, barred players and the log."""

from bot.actions.admin import BarsPage, LogPage, Readmit, ResultsPage, SetPuzzleVoid, SetVoid
from bot.handlers.request import ChannelRequest, Reply
from bot.handlers.router import handles
from bot.screens import admin as pages
from bot.screens.daily_post_setup import with_warning
from bot.screens.screen import Screen
from bot.usecases import admin, daily_post


@handles(ResultsPage)
async def results(request: ChannelRequest, action: ResultsPage) -> Reply:
    found = await admin.player_results(request.services, request.admin, action.player, action.page)
    return await _with_notice(request, pages.results_page(found, action.page))


@handles(SetVoid)
async def set_void(request: ChannelRequest, action: SetVoid) -> Reply:
    player = await admin.set_void(request.services, request.admin, action.game, action.void)
    return await results(request, ResultsPage(player, action.page))


@handles(SetPuzzleVoid)
async def set_puzzle_void(request: ChannelRequest, action: SetPuzzleVoid) -> Reply:
    services, player = request.services, action.player
    await admin.set_puzzle_void(services, request.admin, player, action.day, action.void)
    return await results(request, ResultsPage(player, action.page))


async def bar(request: ChannelRequest, player: int) -> Screen:
    return await _set_barred(request, player, barred=True)


@handles(Readmit)
async def readmit(request: ChannelRequest, action: Readmit) -> Reply:
    return await _set_barred(request, action.player, barred=False)


@handles(BarsPage)
async def bars(request: ChannelRequest, action: BarsPage) -> Reply:
    members = await admin.barred(request.services, request.admin, action.page)
    return await _with_notice(request, pages.bars_page(members, action.page))


@handles(LogPage)
async def log(request: ChannelRequest, action: LogPage) -> Reply:
    lines = await admin.log(request.services, request.admin, action.page)
    return await _with_notice(request, pages.log_page(lines, action.page))


async def _set_barred(request: ChannelRequest, player: int, *, barred: bool) -> Screen:
    member, changed = await admin.set_barred(request.services, request.admin, player, barred)
    return await _with_notice(request, pages.bar_outcome(member, barred=barred, changed=changed))


async def _with_notice(request: ChannelRequest, screen: Screen) -> Screen:
    setting = await daily_post.setting(request.services, request.admin)
    return with_warning(screen, setting.trouble)
