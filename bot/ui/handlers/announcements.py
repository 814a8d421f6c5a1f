"""Setting up a server's daily post."""

from bot.actions.announcements import StopAnnouncing
from bot.model.days import closes, last_closed
from bot.model.refusal import Refusal
from bot.screens.admin import announcements_page
from bot.screens.screen import Screen
from bot.ui.request import Reply, Request
from bot.ui.router import handles
from bot.usecases import announcements
from engine.streaks import DAY


async def announce(request: Request, channel: int, *, may_post: bool) -> Screen:
    admin = request.admin
    if not may_post:
        raise Refusal(
            f"I cannot post in <#{channel}>. Give me View Channel and Send Messages there, "
            "then try again."
        )
    await announcements.choose_channel(request.services, admin, channel)
    return await announcement_setting(request)


async def announcement_setting(request: Request) -> Screen:
    setting = await announcements.setting(request.services, request.admin)
    return announcements_page(setting, closes(last_closed(request.services.clock()) + DAY))


@handles(StopAnnouncing)
async def stop_announcing(request: Request, action: StopAnnouncing) -> Reply:
    await announcements.choose_channel(request.services, request.admin, None)
    return await announcement_setting(request)
