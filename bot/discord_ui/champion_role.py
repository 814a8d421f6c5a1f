"""`/solitaire-admin champion`: choose the monthly champion's role, and see who has it."""

import discord

from bot.actions.admin import (
    ChampionRolePage,
    ConfirmChampionRole,
    RetryChampionRole,
    StopChampionRole,
)
from bot.discord_ui import roles
from bot.discord_ui.request import DiscordRequest
from bot.handlers.request import Reply
from bot.handlers.router import handles
from bot.model.champion_role import Change, Holder, Holding
from bot.model.refusal import Refusal
from bot.screens.champion_role import (
    Champion,
    ChosenRole,
    Leftover,
    ask_about_hidden_channels,
    role_page,
)
from bot.screens.screen import Screen
from bot.usecases import champion_role
from bot.usecases.champion_role import Crown
from engine.language import Phrase


async def champion_command(request: DiscordRequest, role: int | None) -> Screen:
    return await _choose(request, role, confirmed=False) if role else await _page(request)


@handles(ChampionRolePage)
async def show_champion_role(request: DiscordRequest, action: ChampionRolePage) -> Reply:
    return await _page(request)


@handles(ConfirmChampionRole)
async def confirm_champion_role(request: DiscordRequest, action: ConfirmChampionRole) -> Reply:
    return await _choose(request, action.role, confirmed=True)


@handles(RetryChampionRole)
async def retry_champion_role(request: DiscordRequest, action: RetryChampionRole) -> Reply:
    await champion_role.retry(request.services, request.admin)
    return await _page(request)


@handles(StopChampionRole)
async def stop_champion_role(request: DiscordRequest, action: StopChampionRole) -> Reply:
    crown = await champion_role.crown(request.services, request.admin.guild)
    _check_could_move(request, crown.role)
    await champion_role.choose(request.services, request.admin, None)
    return await _page(request)


async def _choose(request: DiscordRequest, role_id: int, *, confirmed: bool) -> Screen:
    crown, server = await champion_role.crown(request.services, request.admin.guild), request.server
    assert server
    # A new choice also takes the old role from its holder.
    _check_could_move(request, crown.role, role_id)
    if trouble := roles.trouble_with(server, role_id, request.application):
        raise Refusal(trouble)
    if role_id != crown.role and (role := server.get_role(role_id)):
        given = [each for holder, each in crown.holdings.items() if holder.role == role_id]
        await roles.check_unused(role, sum(each.has_role is not False for each in given))
        if not confirmed and (hidden := roles.hidden_channels(server)):
            return ask_about_hidden_channels(role_id, role.name, hidden)
    await champion_role.choose(request.services, request.admin, role_id)
    return await _page(request)


def _check_could_move(request: DiscordRequest, *role_ids: int | None) -> None:
    assert request.member
    roles.check_could_move(request.member, filter(None, role_ids))


async def _page(request: DiscordRequest) -> Screen:
    crown, server = await champion_role.crown(request.services, request.admin.guild), request.server
    assert server
    chosen = _chosen_role(server, crown, request.application)
    leftovers = []
    for holder, holding in crown.holdings.items():
        role = server.get_role(holder.role)
        is_theirs = holder.role == crown.role and holder.player in crown.champions
        if role is None or holding.has_role is False:
            continue
        if not is_theirs or roles.why_unfit(role):
            lacking = roles.why_cannot_move(role, request.application)
            leftovers.append(Leftover(role.name, lacking or _refusal(holding, Change.TAKE)))
    return role_page(chosen, leftovers)


def _chosen_role(server: discord.Guild, crown: Crown, application: int) -> ChosenRole | None:
    if crown.role is None:
        return None
    role, trouble = server.get_role(crown.role), roles.trouble_with(server, crown.role, application)
    champions = []
    for player, name in crown.champions.items():
        holding = crown.holdings.get(Holder(crown.role, player), Holding())
        champions.append(Champion(name, bool(holding.has_role), _refusal(holding, Change.GIVE)))
    return ChosenRole(
        role.name if role else None,
        trouble,
        [] if trouble else champions,
        roles.hidden_channels(server),
        roles.NEEDS_TWO_FACTOR if server.mfa_level is discord.MFALevel.require_2fa else None,
    )


def _refusal(holding: Holding, change: Change) -> Phrase | None:
    code = holding.refusal_of(change)
    return None if code is None else roles.why_refused(code)
