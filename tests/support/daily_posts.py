"""Finding what the bot has posted or sent of its own accord."""

import discord

from tests.support.world import Seen


def public_posts(world, channel=None):
    stored = world.env.backend.messages[(channel or world.channel).id].values()
    return [seen for message in stored if not (seen := Seen(world, message)).private]


def direct_messages(world, person):
    return public_posts(world, person.user.dm_channel)


def attempts(world):
    """How often the bot has tried to send a message."""
    requests = world.env.http_requests
    return sum(each.method == "POST" and each.path.endswith("/messages") for each in requests)


async def announce(admin, **options):
    page = await admin.slash("solitaire-admin announce", **options)
    await admin.world.wait(1)
    return page


async def words(post):
    """What a live post says once it has caught up, without its bold type."""
    await post.world.wait(12)
    return post.text.replace("**", "").replace("\xa0", " ")


def role_manager(world, guild):
    """An admin who may also choose the champion's role."""
    person = world.person("Mod")
    rights = discord.Permissions(manage_guild=True, manage_roles=True)
    role = guild.create_role("Staff", permissions=rights)
    world.env.backend.add_member_role(guild.id, person.id, role.id)
    return person
