"""A player's badges."""

import asyncio

from bot.actions.sharing import ShareBadges
from bot.screens.badges import badges_page
from bot.screens.screen import Screen
from bot.screens.sharing import with_share
from bot.ui.request import Request
from bot.usecases import badges, settings


async def badges_command(request: Request) -> Screen:
    progress = await badges.progress(request.services, request.player.id)
    as_text = (await settings.current(request.services, request.player.id)).text_mode
    screen = await asyncio.to_thread(badges_page, progress, as_text=as_text)
    may_share = any(done == badge.goal for badge, done in progress.items()) and not request.is_alone
    return with_share(screen, ShareBadges()) if may_share else screen
