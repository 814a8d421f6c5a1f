"""Help and settings."""

from bot.screens.help import help_page
from bot.screens.screen import Screen
from bot.screens.settings import settings_page
from bot.ui.request import Post, Reply, Request
from bot.ui.router import Controls
from bot.usecases import settings

controls = Controls()


async def help_on(request: Request, topic: str) -> Screen:
    chosen = await settings.current(request.services, request.player.id)
    return help_page(topic, as_text=chosen.text_mode)


async def open_settings(request: Request) -> Reply:
    return settings_page(await settings.current(request.services, request.player.id))


@controls.on("help")
async def open_help(request: Request, topic: str) -> Reply:
    return Post(await help_on(request, topic))


@controls.on("help-topic")
async def turn_page(request: Request) -> Reply:
    return await help_on(request, request.value)


@controls.on("set")
async def switch(request: Request, name: str, on: int) -> Reply:
    return settings_page(await settings.change(request.services, request.player, name, bool(on)))
