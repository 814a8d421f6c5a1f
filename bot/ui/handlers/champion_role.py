"""Choosing the role for a month's champion, and turning it off."""

from bot.actions.admin import StopChampionRole
from bot.model.refusal import Refusal
from bot.playing.request import Reply
from bot.playing.router import handles
from bot.screens.champion_role import no_role_page, role_page
from bot.screens.screen import Screen
from bot.ui import roles
from bot.ui.request import DiscordRequest
from bot.usecases import champion_role


async def champion_command(request: DiscordRequest, role: int | None) -> Screen:
    services, admin, server = request.services, request.admin, request.server
    assert server
    if role:
        await _check_may_choose(request, role)
        if trouble := roles.trouble_with(server, role, request.application):
            raise Refusal(trouble)
        await champion_role.choose(services, admin, role)
    crown = await champion_role.crown(services, admin.guild)
    if crown.role is None:
        return no_role_page()
    chosen = server.get_role(crown.role)
    trouble = roles.trouble_with(server, crown.role, request.application)
    return role_page(chosen.name if chosen else None, crown.champions.values(), trouble)


@handles(StopChampionRole)
async def stop_champion_role(request: DiscordRequest, action: StopChampionRole) -> Reply:
    await _check_may_choose(request, None)
    await champion_role.choose(request.services, request.admin, None)
    return no_role_page()


async def _check_may_choose(request: DiscordRequest, role: int | None) -> None:
    """A new choice also takes the old role from its holder."""
    crown = await champion_role.crown(request.services, request.admin.guild)
    assert request.member
    roles.check_could_move(request.member, filter(None, [crown.role, role]))
