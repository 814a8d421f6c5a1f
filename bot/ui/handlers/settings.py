"""A player's settings."""

from bot.actions.settings import OpenSettings, Switch
from bot.screens.screen import Screen
from bot.screens.settings import settings_page
from bot.ui.request import Post, Reply, Request
from bot.ui.router import handles
from bot.usecases import reminders, settings


async def settings_command(request: Request) -> Screen:
    services, player = request.services, request.player.id
    chosen = await settings.current(services, player)
    return settings_page(chosen, dm_refused=await reminders.was_refused(services, player))


@handles(OpenSettings)
async def open_settings(request: Request, action: OpenSettings) -> Reply:
    return Post(await settings_command(request))


@handles(Switch)
async def switch(request: Request, action: Switch) -> Reply:
    await settings.change(request.services, request.player, action.setting, action.on)
    return await settings_command(request)
