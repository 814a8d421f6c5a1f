"""The admin's pages and their buttons. Each use checks the permission afresh."""

from bot import announcements, moderation
from bot.calendar import closes, last_closed
from bot.moderation import Admin
from bot.refusal import Refusal
from bot.screens import admin as pages
from bot.screens.screen import Screen
from bot.ui.controls import Controls
from bot.ui.visit import Visit
from engine.streaks import DAY

controls = Controls()


async def announce(visit: Visit, channel: int, *, may_post: bool) -> Screen:
    admin = _admin(visit)
    if not may_post:
        raise Refusal(
            f"I cannot post in <#{channel}>. Give me View Channel and Send Messages there, "
            "then try again."
        )
    await announcements.choose_channel(visit.services, admin, channel)
    return await announcement_setting(visit)


async def announcement_setting(visit: Visit) -> Screen:
    setting = await announcements.setting(visit.services, _admin(visit))
    return pages.announcements_page(setting, closes(last_closed(visit.services.clock()) + DAY))


@controls.on("announce-off")
async def stop_announcing(visit: Visit) -> Screen:
    await announcements.choose_channel(visit.services, _admin(visit), None)
    return await announcement_setting(visit)


@controls.on("results")
async def results(visit: Visit, player: int, page: int) -> Screen:
    dossier = await moderation.dossier(visit.services, _admin(visit), player, page)
    return await _with_notice(visit, pages.results_page(dossier, page))


@controls.on("void")
async def void(visit: Visit, game: int, voided: int, page: int) -> Screen:
    player = await moderation.set_void(visit.services, _admin(visit), game, bool(voided))
    return await results(visit, player, page)


async def bar(visit: Visit, player: int) -> Screen:
    return await _set_barred(visit, player, barred=True)


@controls.on("readmit")
async def readmit(visit: Visit, player: int) -> Screen:
    return await _set_barred(visit, player, barred=False)


@controls.on("bars")
async def bars(visit: Visit, page: int) -> Screen:
    members = await moderation.barred(visit.services, _admin(visit), page)
    return await _with_notice(visit, pages.bars_page(members, page))


@controls.on("admin-log")
async def log(visit: Visit, page: int) -> Screen:
    lines = await moderation.log(visit.services, _admin(visit), page)
    return await _with_notice(visit, pages.log_page(lines, page))


async def _set_barred(visit: Visit, player: int, *, barred: bool) -> Screen:
    member, changed = await moderation.set_barred(visit.services, _admin(visit), player, barred)
    return await _with_notice(visit, pages.bar_outcome(member, barred=barred, changed=changed))


async def _with_notice(visit: Visit, screen: Screen) -> Screen:
    return pages.with_notice(screen, await announcements.setting(visit.services, _admin(visit)))


def _admin(visit: Visit) -> Admin:
    # Discord hides the commands from others by default, but a server can override that, and a
    # button outlives its owner's role.
    player, name, guild = visit.player
    if guild is None or not visit.manages_server:
        raise Refusal("Only members with Manage Server can do that, in a server that I am in.")
    return Admin(player, name, guild)
