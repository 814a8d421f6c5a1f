"""The role for a month's champion."""

import json

import discord
import pytest

from bot.ui import roles
from bot.ui.install import PERMISSIONS
from tests.support.endings import DAY, HOUR, wait_until, win_daily, without_upkeep

ROLES = "/guilds/*/members/*/roles/*"


@pytest.fixture
async def guild(world):
    await wait_until(world, "01-31 10:00")
    return world.guilds[world.channel.id]


@pytest.fixture
def mod(world, guild):
    person = world.person("Mod")
    rights = discord.Permissions(manage_guild=True, manage_roles=True)
    role = guild.create_role("Staff", permissions=rights)
    world.env.backend.add_member_role(guild.id, person.id, role.id)
    return person


@pytest.fixture
def crown(guild, mod):
    """A new role is the lowest."""
    return guild.create_role("Champion")


async def holders(world, role):
    await world.wait(5)
    members = world.env.backend.get_guild(world.guilds[world.channel.id].id).members.values()
    return [member.user_id for member in members if role.id in member.role_ids]


async def test_the_role_moves_each_month_and_follows_a_void_and_a_bar(world, mod, crown, ann, bob):
    assert "Nobody has it" in (await mod.slash("solitaire-admin champion", role=crown)).text
    await win_daily(ann, seconds=100)
    await win_daily(bob)
    assert await holders(world, crown) == []
    await wait_until(world, "02-01 02:01")
    assert await holders(world, crown) == [ann.id]
    await mod.slash("solitaire-admin results", player=ann.user)
    await mod.press("Void")
    assert await holders(world, crown) == [bob.id]
    await mod.press("Restore")
    assert await holders(world, crown) == [ann.id]
    await mod.slash("solitaire-admin bar", player=ann.user)
    assert await holders(world, crown) == [bob.id]
    await mod.press("Readmit")
    await win_daily(bob)
    await without_upkeep(world)
    await wait_until(world, "03-01 02:01")
    await world.restart()
    assert await holders(world, crown) == [bob.id]
    assert "it goes to **Bob**" in (await mod.slash("solitaire-admin champion")).text
    await mod.press("Turn off")
    assert (await holders(world, crown), world.sql("SELECT * FROM role_holders")) == ([], [])


@pytest.fixture
async def reigning(world, mod, crown, ann):
    await win_daily(ann)
    await world.wait(DAY)
    await mod.slash("solitaire-admin champion", role=crown)
    assert await holders(world, crown) == [ann.id]


async def test_the_role_is_exported_and_taken_back_on_an_erasure_whatever_fails(
    world, crown, ann, reigning
):
    export = json.loads((await ann.slash("solitaire export")).picture)
    assert [row["role"] for row in export["role_holders"]] == [str(crown.id)]
    world.env.inject_error("DELETE", ROLES, status=403, code=40333, times=1)
    await ann.slash("solitaire forget")
    await ann.press("Erase everything")
    assert await holders(world, crown) == [ann.id]
    await world.restart()
    await world.wait(HOUR)
    assert (await holders(world, crown), world.sql("SELECT * FROM role_holders")) == ([], [])


async def test_a_champion_who_keeps_their_name_out_holds_no_role(world, crown, ann, reigning):
    await ann.switch("Name in the daily post")
    assert await holders(world, crown) == []


async def test_a_role_that_gains_a_power_is_taken_back(world, guild, mod, crown, reigning):
    kick = discord.Permissions(kick_members=True).value
    world.env.backend.edit_role(guild.id, crown.id, {"permissions": kick})
    assert await holders(world, crown) == []
    assert "has Kick Members" in (await mod.slash("solitaire-admin champion")).text


async def test_so_is_one_that_a_new_channel_gives_a_power(world, guild, crown, reigning):
    overwrites = {crown: discord.PermissionOverwrite(manage_messages=True)}
    guild.create_text_channel("theirs", overwrites=overwrites)
    assert await holders(world, crown) == []


async def test_a_champion_who_has_lost_the_role_has_it_again_next_day(
    world, guild, crown, ann, reigning
):
    guild.remove_member(ann.actor)
    guild.add_member(ann.user)
    await world.wait(DAY)
    assert await holders(world, crown) == [ann.id]


async def test_no_admin_can_choose_a_role_that_they_could_not_give(world, guild, mod, crown, ann):
    async def answer(person, role):
        return (await person.slash("solitaire-admin champion", role=role)).text

    without_roles = world.person("Di", admin=True)
    assert "You need Manage Roles" in await answer(without_roles, guild.create_role("Low"))
    assert "not below your own" in await answer(mod, guild.create_role("High", position=50))
    mighty = guild.create_role("Mighty", permissions=discord.Permissions(ban_members=True))
    assert "has Ban Members" in await answer(mod, mighty)
    local = guild.create_role("Local")
    overwrites = {local: discord.PermissionOverwrite(manage_messages=True)}
    guild.create_text_channel("theirs", overwrites=overwrites)
    assert "has Manage Messages" in await answer(mod, local)
    assert "cannot be given" in await answer(mod, guild.default_role)
    assert world.sql("SELECT champion_role FROM servers") == [(None,)]
    await answer(mod, crown)
    await without_roles.slash("solitaire-admin champion")
    assert "You need Manage Roles" in (await without_roles.press("Turn off")).text
    junior, rights = world.person("Cy"), discord.Permissions(manage_guild=True, manage_roles=True)
    lowest = guild.create_role("Junior", permissions=rights)
    world.env.backend.add_member_role(guild.id, junior.id, lowest.id)
    await junior.slash("solitaire-admin champion")
    assert "not below your own" in (await junior.press("Turn off")).text


async def test_a_bot_without_manage_roles_gives_the_link_that_asks_for_it(world, guild, mod, crown):
    stored = world.env.backend.get_guild(guild.id)
    (own,) = (role.id for role in stored.roles.values() if role.managed)
    world.env.backend.edit_role(guild.id, own, {"permissions": PERMISSIONS.value})
    await world.wait(1)
    text = (await mod.slash("solitaire-admin champion", role=crown)).text
    assert f"permissions={PERMISSIONS.value | discord.Permissions.manage_roles.flag}" in text
    assert not PERMISSIONS.manage_roles


def test_every_power_that_discord_calls_elevated_keeps_a_role_from_the_champion():
    assert {flag for flag, on in discord.Permissions.elevated() if on} <= set(roles.TO_MODERATE)
