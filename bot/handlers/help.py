"""Handlers for the help pages."""

from bot.actions.help import ChooseHelpTopic, OpenHelp
from bot.handlers.request import Private, Reply, Request
from bot.handlers.router import handles
from bot.screens.help import help_page
from bot.screens.screen import Screen
from bot.usecases import settings


async def help_on(request: Request, topic: str) -> Screen:
    chosen = await settings.current(request.services, request.player.id)
    return help_page(topic, as_text=chosen.text_mode)


@handles(OpenHelp)
async def open_help(request: Request, action: OpenHelp) -> Reply:
    return Private(await help_on(request, action.topic))


@handles(ChooseHelpTopic)
async def choose_topic(request: Request, action: ChooseHelpTopic) -> Reply:
    return await help_on(request, request.value)
