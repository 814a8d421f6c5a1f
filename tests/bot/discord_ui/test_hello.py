import discord
import pytest

from tests.support.daily_posts import attempts, public_posts
from tests.support.endings import DAY


async def join(world, **closed):
    """A server adds the bot. Its first channel is closed as given, and its second is open."""
    guild = world.env.create_guild("Chess club")
    overwrite = discord.PermissionOverwrite(**closed)
    first = guild.create_text_channel("rules", overwrites={guild.default_role: overwrite})
    second = guild.create_text_channel("general")
    world.guilds |= {first.id: guild, second.id: guild}
    await world.env.settle()
    return first, second


async def test_the_bot_says_hello_once_where_everyone_may_talk(world):
    rules, general = await join(world, send_messages=False)
    await world.restart()
    await world.wait(DAY)
    (hello,) = public_posts(world, general)
    assert (public_posts(world, rules), attempts(world)) == ([], 1)
    table = await world.person("Ann", general).press("Play FreeCell", on=hello)
    assert table.private
    assert table.picture


async def test_only_an_admin_can_set_the_daily_post_up_from_the_hello(world):
    channel, _ = await join(world)
    (hello,) = public_posts(world, channel)
    refused = await world.person("Ann", channel).press("Post here daily", on=hello)
    assert refused.private
    assert "Manage Server" in refused.text
    mod = world.person("Mod", channel, admin=True)
    for _ in range(2):
        assert (await mod.press("Post here daily", on=hello)).private
        await world.wait(1)
    assert [post.text[:10] for post in public_posts(world, channel)] == ["## Hello! ", "### Daily "]


@pytest.mark.parametrize(("days", "hellos"), [(1, 1), (8, 0)])
async def test_a_server_that_joined_while_the_bot_was_down_is_greeted_if_it_is_new(
    world, days, hellos
):
    await world.bot.upkeep.stop()
    await world.wait(days * DAY)
    world.sql("DELETE FROM servers")
    await world.restart()
    assert len(public_posts(world)) == hellos


async def test_a_hello_that_is_refused_is_not_tried_again(world):
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)
    await join(world)
    await world.restart()
    assert attempts(world) == 1
