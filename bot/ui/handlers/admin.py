"""The admin's pages and their buttons. Each use checks the permission afresh."""

from bot.model.days import closes, last_closed
from bot.model.refusal import Refusal
from bot.screens import admin as pages
from bot.screens.screen import Screen
from bot.ui.request import Request
from bot.ui.router import Controls
from bot.usecases import admin, announcements
from bot.usecases.admin import Admin
from engine.streaks import DAY

controls = Controls()


async def announce(request: Request, channel: int, *, may_post: bool) -> Screen:
    admin = _admin(request)
    if not may_post:
        raise Refusal(
            f"I cannot post in <#{channel}>. Give me View Channel and Send Messages there, "
            "then try again."
        )
    await announcements.choose_channel(request.services, admin, channel)
    return await announcement_setting(request)


async def announcement_setting(request: Request) -> Screen:
    setting = await announcements.setting(request.services, _admin(request))
    return pages.announcements_page(setting, closes(last_closed(request.services.clock()) + DAY))


@controls.on("announce-off")
async def stop_announcing(request: Request) -> Screen:
    await announcements.choose_channel(request.services, _admin(request), None)
    return await announcement_setting(request)


@controls.on("results")
async def results(request: Request, player: int, page: int) -> Screen:
    player_results = await admin.player_results(request.services, _admin(request), player, page)
    return await _with_notice(request, pages.results_page(player_results, page))


@controls.on("void")
async def void(request: Request, game: int, voided: int, page: int) -> Screen:
    player = await admin.set_void(request.services, _admin(request), game, bool(voided))
    return await results(request, player, page)


async def bar(request: Request, player: int) -> Screen:
    return await _set_barred(request, player, barred=True)


@controls.on("readmit")
async def readmit(request: Request, player: int) -> Screen:
    return await _set_barred(request, player, barred=False)


@controls.on("bars")
async def bars(request: Request, page: int) -> Screen:
    members = await admin.barred(request.services, _admin(request), page)
    return await _with_notice(request, pages.bars_page(members, page))


@controls.on("admin-log")
async def log(request: Request, page: int) -> Screen:
    lines = await admin.log(request.services, _admin(request), page)
    return await _with_notice(request, pages.log_page(lines, page))


async def _set_barred(request: Request, player: int, *, barred: bool) -> Screen:
    member, changed = await admin.set_barred(request.services, _admin(request), player, barred)
    return await _with_notice(request, pages.bar_outcome(member, barred=barred, changed=changed))


async def _with_notice(request: Request, screen: Screen) -> Screen:
    return pages.with_notice(screen, await announcements.setting(request.services, _admin(request)))


def _admin(request: Request) -> Admin:
    # Discord hides the commands from others by default, but a server can override that, and a
    # button outlives its owner's role.
    player, name, guild = request.player
    if guild is None or not request.manages_server:
        raise Refusal("Only members with Manage Server can do that, in a server that I am in.")
    return Admin(player, name, guild)
