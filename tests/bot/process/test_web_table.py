"""The web table of the real process: its port, its address, kills, and a second process."""

import asyncio
import signal
from contextlib import suppress

import aiohttp
import pytest

from bot.web.listener import MOST_UNAUTHENTICATED, UNAUTHENTICATED_BYTES
from tests.bot.process.seats import free_port, get, saved_turns, seated
from tests.support.loopback.payloads import GUILDS
from tests.support.loopback.stand_in import until
from tests.support.loopback.tab import Tab

pytestmark = pytest.mark.slow


@pytest.fixture
async def session():
    async with aiohttp.ClientSession() as session:
        yield session


def at(port):
    return {"SPIDERBOT_WEB_URL": f"http://127.0.0.1:{port}/cards", "SPIDERBOT_WEB_PORT": str(port)}


async def test_a_confirmed_move_survives_a_kill_and_strangers_cost_no_page(discord, session):
    port = free_port()
    bot = await discord.start(**at(port), SPIDERBOT_LOG_LEVEL="debug")
    await until(lambda: "Players reach the web table" in bot.log)
    ann = await seated(discord)
    tab = Tab(session, await ann.link_to_browser())
    await tab.open()
    assert (await get(port, "/metrics"))[0] == 404

    strangers = [
        await asyncio.open_connection("127.0.0.1", port) for _ in range(MOST_UNAUTHENTICATED + 3)
    ]
    strangers[-1][1].write(b"GET / HTTP/1.1\r\nCookie: " + b"x" * UNAUTHENTICATED_BYTES)
    strangers[-2][1].write(b"\x16\x03gibberish\r\n\r\n")
    for reader, _ in (strangers[0], *strangers[-2:]):
        with suppress(ConnectionResetError):
            await asyncio.wait_for(reader.read(), 5)
    await tab.act("stock")
    await bot.stop(signal.SIGKILL)
    for _, writer in strangers:
        writer.close()
    assert "ERROR" not in bot.log
    assert tab.key not in bot.log
    assert tab.link.fragment not in bot.log

    bot = await discord.start(**at(port))
    await tab.open()
    assert ("1 move" in tab.text, saved_turns(bot, ann)) == (True, 1)
    closing = asyncio.create_task(tab.socket.receive())
    assert await bot.stop() == 0
    assert (await closing).type is aiohttp.WSMsgType.CLOSE


async def test_one_process_serves_the_pages_of_all_and_says_if_it_is_not_reached(discord, session):
    port, bots = free_port(), []
    settings = at(port) | {"SPIDERBOT_WEB_URL": f"http://127.0.0.1:{free_port()}"}
    for shard in (0, 1):
        shards = {"SPIDERBOT_SHARD_COUNT": "2", "SPIDERBOT_SHARDS": str(shard)}
        bots.append(await discord.launch(**settings, **shards))
        await discord.connected(bots[-1], shard)
    await until(lambda: "SPIDERBOT_WEB_URL does not reach this bot" in bots[0].log)
    assert "web table" not in bots[1].log

    ann = await seated(discord, guild=next(each for each in GUILDS if (each >> 22) % 2))
    tab = Tab(session, await ann.link_to_browser(), through=port)
    await tab.open()
    await ann.press("Back to the table here")
    await ann.press("Draw")
    await tab.next("view")
    await tab.act("stock")
    assert saved_turns(bots[1], ann) == 2
