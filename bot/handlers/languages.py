"""Handlers that set a player's or a server's language."""

from bot.actions.settings import ChooseLanguage, ChooseServersLanguage
from bot.handlers.request import ChannelRequest, Reply, Request
from bot.handlers.router import handles
from bot.handlers.settings import settings_command
from bot.screens.languages import servers_language
from bot.screens.screen import Screen
from bot.usecases import languages as chosen
from engine.language import language_for, languages, speaking


@handles(ChooseLanguage)
async def choose_language(request: Request, action: ChooseLanguage) -> Reply:
    code = _code(request.value)
    await chosen.choose_for_player(request.services, request.player, code)
    with speaking(language_for(code or request.player.locale)):
        return await settings_command(request)


@handles(ChooseServersLanguage)
async def choose_servers_language(request: ChannelRequest, action: ChooseServersLanguage) -> Reply:
    return await language_command(request, request.value)


async def language_command(request: ChannelRequest, choice: str | None) -> Screen:
    services, admin = request.services, request.admin
    if choice:
        await chosen.choose_for_server(services, admin, _code(choice))
    code = await chosen.chosen_by_server(services, admin.guild)
    return servers_language(code, language_for(code or request.server_locale))


def _code(choice: str) -> str | None:
    return choice if choice in languages() else None
