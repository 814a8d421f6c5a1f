"""A month's honours, and the role for its champion."""

import asyncio
from datetime import date

from bot.actions.admin import StopChampionRole
from bot.model.posts import LivePost, Topic
from bot.model.refusal import Refusal
from bot.screens.honours import honours_post, no_role_page, role_page
from bot.screens.screen import Screen
from bot.ui import roles
from bot.ui.drawers import draws
from bot.ui.request import Reply, Request
from bot.ui.router import handles
from bot.usecases import champion_role, honours
from bot.usecases.services import Services


@draws(Topic.HONOURS)
async def draw_honours(services: Services, post: LivePost) -> Screen | None:
    month, guild = post.subject.key.split()
    found = await honours.of_month(services, int(guild), date.fromisoformat(month))
    return await asyncio.to_thread(honours_post, found) if found.earned or post.message else None


async def champion_command(request: Request, role: int | None) -> Screen:
    services, admin, member = request.services, request.admin, request.member
    assert member
    if role:
        roles.check_could_give(member, role)
        if trouble := roles.trouble_with(member.guild, role, request.application):
            raise Refusal(trouble)
        await champion_role.choose(services, admin, role)
    crown = await champion_role.crown(services, admin.guild)
    if crown.role is None:
        return no_role_page()
    chosen = member.guild.get_role(crown.role)
    trouble = roles.trouble_with(member.guild, crown.role, request.application)
    return role_page(chosen.name if chosen else None, crown.champions.values(), trouble)


@handles(StopChampionRole)
async def stop_champion_role(request: Request, action: StopChampionRole) -> Reply:
    admin = request.admin
    assert request.member
    roles.check_manages_roles(request.member)
    await champion_role.choose(request.services, admin, None)
    return no_role_page()
