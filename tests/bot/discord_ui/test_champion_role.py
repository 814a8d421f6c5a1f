"""The role for a month's champion."""

import json

import discord
import pytest
from simcord.backend import serializers

from bot.demo import role_counts
from bot.discord_ui import roles
from bot.discord_ui.install import PERMISSIONS
from tests.support.daily_posts import role_manager
from tests.support.endings import DAY, HOUR, wait_until, win_daily, without_upkeep
from tests.support.puzzles import solve_daily

ROLES = "/guilds/*/members/*/roles/*"
COMMAND = "solitaire-admin champion"

role_counts.add_route()


@pytest.fixture
async def guild(world):
    await wait_until(world, "01-31 10:00")
    return world.guilds[world.channel.id]


@pytest.fixture
def mod(world, guild):
    return role_manager(world, guild)


@pytest.fixture
def crown(guild, mod):
    """A new role is the lowest."""
    return guild.create_role("Champion")


async def holders(world, role):
    await world.wait(5)
    members = world.env.backend.get_guild(world.guilds[world.channel.id].id).members.values()
    return [member.user_id for member in members if role.id in member.role_ids]


async def test_the_role_moves_each_month_and_follows_a_void_and_a_bar(world, mod, crown, ann, bob):
    assert "Nobody has the role" in (await mod.slash(COMMAND, role=crown)).text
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
    assert "have given the role to **Bob**" in (await mod.slash(COMMAND)).text
    await mod.press("Turn off")
    assert (await holders(world, crown), world.sql("SELECT * FROM role_holders")) == ([], [])


@pytest.fixture
async def month_won(world, guild, ann):
    await win_daily(ann)
    await world.wait(DAY)


@pytest.fixture
async def reigning(world, mod, crown, ann, month_won):
    await mod.slash(COMMAND, role=crown)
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
    assert "has Kick Members" in (await mod.slash(COMMAND)).text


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
        return (await person.slash(COMMAND, role=role)).text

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
    await without_roles.slash(COMMAND)
    assert "You need Manage Roles" in (await without_roles.press("Turn off")).text
    junior, rights = world.person("Cy"), discord.Permissions(manage_guild=True, manage_roles=True)
    lowest = guild.create_role("Junior", permissions=rights)
    world.env.backend.add_member_role(guild.id, junior.id, lowest.id)
    await junior.slash(COMMAND)
    assert "not below your own" in (await junior.press("Turn off")).text


async def test_a_bot_without_manage_roles_gives_the_link_that_asks_for_it(world, guild, mod, crown):
    stored = world.env.backend.get_guild(guild.id)
    (own,) = (role.id for role in stored.roles.values() if role.managed)
    world.env.backend.edit_role(guild.id, own, {"permissions": PERMISSIONS.value})
    await world.wait(1)
    text = (await mod.slash(COMMAND, role=crown)).text
    assert f"permissions={PERMISSIONS.value | discord.Permissions.manage_roles.flag}" in text
    assert not PERMISSIONS.manage_roles


def test_every_power_that_discord_calls_elevated_keeps_a_role_from_the_champion():
    assert {flag for flag, on in discord.Permissions.elevated() if on} <= set(roles.TO_MODERATE)


def requests(world, method):
    sent = world.env.http_requests
    return sum(each.method == method and "/members/" in each.path for each in sent)


def refuse(world, method, code, status=403):
    world.env.inject_error(method, ROLES, status=status, code=code, times=None)


async def wait_in_steps(world, hours):
    """So that a job which repeats itself has the chance to."""
    for _ in range(hours * 2):
        await world.wait(HOUR / 2)


@pytest.mark.parametrize(
    ("status", "code", "advice"),
    [
        (403, 60003, "requires two-factor sign-in"),
        (403, 50013, "I lack a permission"),
        (400, 30005, "error 30005"),
        (404, 10011, "error 10011"),
    ],
)
async def test_a_refused_role_is_explained_and_not_asked_for_until_the_admin_tries_again(
    world, guild, mod, crown, ann, month_won, status, code, advice
):
    refuse(world, "PUT", code, status)
    assert "I have yet to give the role to **Ann**" in (await mod.slash(COMMAND, role=crown)).text
    await world.wait(5)
    text = (await mod.press("Check again")).text
    assert "I could not give the role to **Ann**" in text
    assert advice in text
    guild.create_text_channel("unrelated")
    await wait_in_steps(world, hours=1)
    assert requests(world, "PUT") == 1
    world.env.backend.faults.clear()
    await mod.slash(COMMAND)
    await mod.press("Try again")
    assert await holders(world, crown) == [ann.id]
    assert "I have given the role to **Ann**" in (await mod.press("Check again")).text


async def test_a_refused_role_is_asked_for_once_a_day_and_never_taken_back(
    world, mod, crown, month_won
):
    refuse(world, "*", 60003)
    await mod.slash(COMMAND, role=crown)
    await wait_in_steps(world, hours=24)
    assert requests(world, "PUT") == 2
    await mod.slash(COMMAND)
    assert "earlier holder" not in (await mod.press("Turn off")).text
    await world.wait(5)
    assert (requests(world, "DELETE"), world.sql("SELECT * FROM role_holders")) == (0, [])


async def test_a_refusal_to_take_the_role_back_is_shown_even_when_it_is_turned_off(
    world, guild, mod, crown, ann, reigning
):
    refuse(world, "DELETE", 60003)
    assert "I have yet to take **Champion** back" in (await mod.press("Turn off")).text
    await world.wait(5)
    guild.create_text_channel("unrelated")
    await wait_in_steps(world, hours=1)
    text = (await mod.slash(COMMAND)).text
    assert "I could not take **Champion** back" in text
    assert "two-factor" in text
    assert (await holders(world, crown), requests(world, "DELETE")) == ([ann.id], 1)
    world.env.backend.faults.clear()
    await world.wait(DAY)
    assert await holders(world, crown) == []
    assert "back" not in (await mod.slash(COMMAND)).text


async def test_twelve_champions_all_hold_the_role_and_one_refusal_ends_a_round(world, mod, crown):
    twelve = [world.person(name) for name in "ABCDEFGHIJKL"]
    for person in twelve:
        await solve_daily(person)
    await world.wait(DAY)
    refuse(world, "PUT", 60003)
    await mod.slash(COMMAND, role=crown)
    await wait_in_steps(world, hours=1)
    assert requests(world, "PUT") == 1
    assert "**J** and 2 others. This server" in (await mod.slash(COMMAND)).text
    world.env.backend.faults.clear()
    await mod.press("Try again")
    assert await holders(world, crown) == [person.id for person in twelve]
    refuse(world, "DELETE", 60003)
    await mod.press("Turn off")
    await wait_in_steps(world, hours=1)
    assert requests(world, "DELETE") == 1
    world.env.backend.faults.clear()
    await world.wait(DAY)
    assert await holders(world, crown) == []


async def test_a_refusal_to_take_one_role_back_does_not_stop_the_next_being_given(
    world, guild, mod, ann, reigning
):
    refuse(world, "DELETE", 50013)
    second = guild.create_role("Second")
    await mod.slash(COMMAND, role=second)
    assert await holders(world, second) == [ann.id]


async def test_a_role_that_is_off_is_taken_back_as_soon_as_the_bot_may(
    world, guild, mod, crown, ann, reigning
):
    (own,) = (role for role in world.env.backend.get_guild(guild.id).roles.values() if role.managed)
    rights = own.permissions
    world.env.backend.edit_role(guild.id, own.id, {"permissions": PERMISSIONS.value})
    await world.wait(1)
    assert "earlier holder. I need Manage Roles" in (await mod.press("Turn off")).text
    assert (await holders(world, crown), requests(world, "DELETE")) == ([ann.id], 0)
    world.env.backend.edit_role(guild.id, own.id, {"permissions": rights})
    assert await holders(world, crown) == []


async def test_a_failure_that_may_pass_is_tried_ever_more_seldom(world, mod, crown, month_won):
    refuse(world, "PUT", 40333)
    await mod.slash(COMMAND, role=crown)
    await wait_in_steps(world, hours=8)
    # At once, and after waits of 10, 20, 40, 80 and 160 minutes.
    assert requests(world, "PUT") == 6
    assert "I have yet to give the role to **Ann**" in (await mod.slash(COMMAND)).text


async def test_a_change_to_a_channel_does_not_give_the_role_again(world, guild, reigning):
    guild.create_text_channel("unrelated")
    await world.wait(5)
    assert requests(world, "PUT") == 1


async def test_a_server_that_requires_two_factor_is_warned_before_it_has_a_champion(
    world, guild, mod, crown
):
    backend = world.env.backend
    payload = serializers.guild_create_payload(backend, backend.get_guild(guild.id))
    backend.emit("GUILD_UPDATE", payload | {"mfa_level": 1})
    assert "requires two-factor sign-in" in (await mod.slash(COMMAND, role=crown)).text


@pytest.mark.parametrize(
    "fields",
    [
        {"flags": 1},
        {"tags": {"guild_connections": None}},
        {"tags": {"subscription_listing_id": "7", "available_for_purchase": None}},
    ],
    ids=["onboarding", "linked", "for sale"],
)
async def test_a_role_that_members_give_themselves_is_taken_back_and_refused(
    world, guild, mod, crown, reigning, fields
):
    backend = world.env.backend
    role = serializers.role_payload(backend.get_role(guild.id, crown.id)) | fields
    backend.emit("GUILD_ROLE_UPDATE", {"guild_id": str(guild.id), "role": role})
    assert await holders(world, crown) == []
    refusal = await mod.slash(COMMAND, role=crown)
    assert ("Members can give themselves" in refusal.text, refusal.labels) == (True, [])


async def test_a_role_that_someone_has_is_refused_unless_the_bot_gave_it(
    world, guild, mod, crown, bob, reigning
):
    gamers = guild.create_role("Gamers")
    world.env.backend.add_member_role(guild.id, bob.id, gamers.id)
    assert "Someone already has that role" in (await mod.slash(COMMAND, role=gamers)).text
    world.env.inject_error("GET", "/guilds/*/roles/member-counts", status=403)
    assert "did not tell me" in (await mod.slash(COMMAND, role=gamers)).text
    refuse(world, "DELETE", 60003)
    await mod.slash(COMMAND)
    await mod.press("Turn off")
    assert "role is **Champion**" in (await mod.slash(COMMAND, role=crown)).text


async def test_a_channel_that_the_bot_cannot_see_is_for_the_admin_to_vouch_for(
    world, guild, mod, crown, ann, month_won
):
    # This one overwrite is all that Discord shows of such a channel.
    private = {guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    staff = guild.create_text_channel("___hidden___", overwrites=private)
    question = await mod.slash(COMMAND, role=crown)
    assert f"I cannot see <#{staff.id}>" in question.text
    assert await holders(world, crown) == []
    world.env.backend.add_member_role(guild.id, mod.id, crown.id)
    assert "Someone already has" in (await mod.press("Use this role", on=question)).text
    world.env.backend.remove_member_role(guild.id, mod.id, crown.id)
    assert f"I cannot see <#{staff.id}>" in (await mod.press("Use this role", on=question)).text
    assert await holders(world, crown) == [ann.id]


async def test_a_role_that_opens_a_channel_where_everyone_moderates_is_refused(guild, mod, crown):
    overwrites = {
        guild.default_role: discord.PermissionOverwrite(view_channel=False, manage_messages=True),
        crown: discord.PermissionOverwrite(view_channel=True),
    }
    guild.create_text_channel("staff", overwrites=overwrites)
    assert "has Manage Messages" in (await mod.slash(COMMAND, role=crown)).text
