"""Choosing a language."""

from bot.actions.settings import ChooseLanguage, ChooseServersLanguage
from bot.playing.request import Reply
from bot.playing.router import handles
from bot.screens.languages import servers_language
from bot.screens.screen import Screen
from bot.ui.channels import locale_of
from bot.ui.handlers.settings import settings_command
from bot.ui.request import DiscordRequest
from bot.usecases import languages as chosen
from engine.language import language_for, languages, speaking


@handles(ChooseLanguage)
async def choose_language(request: DiscordRequest, action: ChooseLanguage) -> Reply:
    code = _code(request.value)
    await chosen.choose_for_player(request.services, request.player, code)
    with speaking(language_for(code or request.player.locale)):
        return await settings_command(request)


@handles(ChooseServersLanguage)
async def choose_servers_language(request: DiscordRequest, action: ChooseServersLanguage) -> Reply:
    return await language_command(request, request.value)


async def language_command(request: DiscordRequest, choice: str | None) -> Screen:
    services, admin = request.services, request.admin
    if choice:
        await chosen.choose_for_server(services, admin, _code(choice))
    code = await chosen.chosen_by_server(services, admin.guild)
    return servers_language(code, language_for(code or locale_of(request.server)))


def _code(choice: str) -> str | None:
    return choice if choice in languages() else None
