"""A shared table is played in a browser with the powers that its player has in its channel."""

from datetime import timedelta

import discord
import pytest

from bot.model.browser import GameOrPuzzle
from bot.screens.browser import back_to
from bot.usecases.browser import signing_secret
from bot.usecases.services import Player
from bot.web.addresses import Address, Addresses
from tests.support.endings import MINUTE

SHUT_OUT = "cannot use just now"


async def hide_channel(world, member):
    await world.bot.get_channel(world.channel.id).set_permissions(member, view_channel=False)


async def time_out(world, member):
    await member.timeout(timedelta(hours=1))


async def delete_channel(world, member):
    await world.bot.get_channel(world.channel.id).delete()


async def member_of(world, person):
    return await world.bot.guilds[0].fetch_member(person.user.id)


@pytest.mark.parametrize("shut_out", [hide_channel, time_out, delete_channel])
async def test_someone_who_loses_the_channel_cannot_play_on(world, ann, bob, tab_of, shut_out):
    await bob.press("Menu", on=await ann.slash("klondike together"))
    tab = await tab_of(bob)
    assert (await tab.act("stock"))["foreseen"]
    await shut_out(world, await member_of(world, bob))
    await world.wait(MINUTE)
    table = tab.address
    assert SHUT_OUT in (await tab.act("stock"))["problem"]
    assert tab.view["place"] == "home"
    tab.address = table
    assert (await tab.open())["place"] == "home"
    await tab.next("notice")
    assert SHUT_OUT in tab.text
    assert world.sql("SELECT count(*) FROM turns WHERE moves = 'draw'") == [(1,)]


async def test_someone_who_is_taken_out_of_a_private_thread_cannot_play_on(world, ann, tab_of):
    channel, member = world.bot.get_channel(world.channel.id), await member_of(world, ann)
    thread = await channel.create_thread(name="ours", type=discord.ChannelType.private_thread)
    await thread.add_user(member)
    (ann.channel,) = world.channel.threads
    await ann.slash("klondike together")
    tab = await tab_of(ann)
    assert (await tab.act("stock"))["foreseen"]
    await thread.remove_user(member)
    await world.wait(MINUTE)
    assert SHUT_OUT in (await tab.act("stock"))["problem"]


async def test_an_admin_may_restart_it(world, ann, tab_of):
    admin = world.person("Di", admin=True)
    await admin.press("Menu", on=await ann.slash("klondike together"))
    tab = await tab_of(admin)
    await tab.act("stock")
    for label in ("Menu", "Restart"):
        await tab.press(label)
    assert world.sql("SELECT act FROM turns ORDER BY number DESC LIMIT 1") == [("restart",)]


async def test_no_move_is_made_while_discord_cannot_be_asked(world, ann, tab_of):
    await ann.slash("klondike together")
    tab = await tab_of(ann)
    await world.wait(MINUTE)
    world.env.inject_error("GET", "/guilds/*/members/*", status=503, times=1)
    end = await tab.act("stock")
    assert ("cannot reach Discord" in end["problem"], end["forGood"]) == (True, False)
    await tab.open()
    assert (await tab.act("stock"))["foreseen"]
    assert world.sql("SELECT count(*) FROM turns WHERE moves = 'draw'") == [(1,)]


async def test_where_the_bot_cannot_check_a_channel_it_gives_no_link(world, ann):
    post = await ann.slash("klondike together")
    # As the bot sees a server that it is no member of.
    world.bot._connection._remove_guild(world.bot.guilds[0])
    assert "only from a server" in (await ann.press("Open in browser", on=post)).text


async def test_its_ending_leads_on_to_a_game_of_ones_own(ann, bob, tab_of):
    post = await ann.slash("klondike together")
    await bob.press("Menu", on=post)
    tab = await tab_of(bob)
    await ann.press_all("Draw", "Menu", "Resign", "Resign")
    while "New game" not in tab.labels:
        await tab.next("view")
    await tab.press("New game")
    assert tab.text.startswith("Klondike")


async def test_a_browser_of_another_server_is_not_let_in(world, ann, home_of):
    """No control leads there, so the test signs the address as the site would."""
    await ann.slash("klondike together")
    chess = world.server("Chess club")
    tab = await home_of(world.person("Ann", chess, ann.user))
    addresses = Addresses(await signing_secret(world.services))
    table = Address(back_to(GameOrPuzzle(is_puzzle=False, id=1)))
    written = addresses.write(table, Player(ann.id, "Ann", world.guilds[chess.id].id))
    assert (await tab.act("open", address=written))["place"] == "home"
    await tab.next("notice")
    assert "belongs to another server" in tab.text
    assert (await tab.act("stock"))["kind"] == "refusal"
    assert world.sql("SELECT * FROM turns WHERE moves = 'draw'") == []
