"""A player's settings."""

from bot.actions.settings import OpenSettings, Switch
from bot.screens.screen import Screen
from bot.screens.settings import settings_page
from bot.ui.request import Post, Reply, Request
from bot.ui.router import handles
from bot.usecases import settings


async def settings_command(request: Request) -> Screen:
    return settings_page(await settings.current(request.services, request.player.id))


@handles(OpenSettings)
async def open_settings(request: Request, action: OpenSettings) -> Reply:
    return Post(await settings_command(request))


@handles(Switch)
async def switch(request: Request, action: Switch) -> Reply:
    return settings_page(
        await settings.change(request.services, request.player, action.setting, action.on)
    )
