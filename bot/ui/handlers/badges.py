"""A player's badges."""

import asyncio

from bot.screens.badges import badges_page
from bot.screens.screen import Screen
from bot.ui.request import Request
from bot.usecases import badges, settings


async def badges_command(request: Request) -> Screen:
    progress = await badges.progress(request.services, request.player.id)
    as_text = (await settings.current(request.services, request.player.id)).text_mode
    return await asyncio.to_thread(badges_page, progress, as_text=as_text)
