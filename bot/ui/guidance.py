"""Help and settings."""

from bot import preferences
from bot.screens.help import help_page
from bot.screens.screen import Screen
from bot.screens.settings import settings_page
from bot.ui.controls import Controls
from bot.ui.visit import Post, Reply, Visit

controls = Controls()


async def help_on(visit: Visit, topic: str) -> Screen:
    chosen = await preferences.current(visit.services, visit.player.id)
    return help_page(topic, as_text=chosen.text_mode)


async def settings(visit: Visit) -> Reply:
    return settings_page(await preferences.current(visit.services, visit.player.id))


@controls.on("help")
async def open_help(visit: Visit, topic: str) -> Reply:
    return Post(await help_on(visit, topic))


@controls.on("help-topic")
async def turn_page(visit: Visit) -> Reply:
    return await help_on(visit, visit.value)


@controls.on("set")
async def switch(visit: Visit, name: str, on: int) -> Reply:
    return settings_page(await preferences.change(visit.services, visit.player, name, bool(on)))
