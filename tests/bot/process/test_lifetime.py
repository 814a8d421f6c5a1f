import asyncio
import signal
import socket
import sqlite3
from contextlib import closing

import pytest

from bot.cli.main import main
from tests.bot.process.seats import saved_turns, seated
from tests.support.loopback.faults import Fault
from tests.support.loopback.stand_in import TOKEN, stand_in, until

pytestmark = pytest.mark.slow


async def test_games_outlive_a_stop_a_kill_and_a_restore(discord, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SPIDERBOT_DATABASE", "spiderbot.db")
    bot = await discord.start()
    ann, bob = await seated(discord), await seated(discord)

    # SIGTERM finds Ann's click waiting for the database, and Bob's comes too late.
    with closing(sqlite3.connect(bot.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        under_way = await ann.begin_press("Draw")
        await bob.slash("solitaire settings")
        bot.process.terminate()
        await until(lambda: "Stopping" in bot.log)
        assert "I am restarting" in (await bob.press("Draw")).text
    await ann.see(under_way)
    assert await bot.exit_status() == 0
    assert "Traceback" not in bot.log
    assert (ann.place.revision, saved_turns(bot, ann), saved_turns(bot, bob)) == (1, 1, 0)

    bot = await discord.start()
    await ann.press("Draw")
    main(["backup", "safe.db"])
    await ann.press("Draw")
    late = await seated(discord)
    with pytest.raises(SystemExit, match="Stop the bot first"):
        await asyncio.to_thread(main, ["restore", "safe.db"])
    await bot.stop(signal.SIGKILL)
    assert saved_turns(bot, ann) == ann.place.revision == 3

    await asyncio.to_thread(main, ["restore", "safe.db"])
    bot = await discord.start()
    assert "earlier position" in (await ann.press("Draw")).text
    assert ann.place.revision == 2
    assert (await seated(discord)).place.game > late.place.game
    assert "erased" in (await late.press("Draw")).text
    assert discord.api.syncs == 1

    # The token is reset while the bot runs.
    await discord.gateway.drop(4004)
    assert await bot.exit_status() == 1
    assert bot.log.splitlines()[-1].startswith("Discord rejected DISCORD_TOKEN")


async def test_a_start_that_cannot_work_ends_in_one_plain_sentence(tmp_path):
    async def last_words(name, fault=None, port=None, connections_left=1000):
        (tmp_path / name).mkdir()
        async with stand_in(tmp_path / name) as discord:
            discord.api.faults += [fault] if fault else []
            discord.api.connections_left = connections_left
            discord.port = port or discord.port
            bot = await discord.launch(SPIDERBOT_LOG_LEVEL="warning")
            assert await bot.exit_status() == 1
        assert TOKEN not in bot.log
        (sentence,) = bot.log.splitlines()
        return sentence

    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        rejected, offline, looping = await asyncio.gather(
            last_words("rejected", fault=Fault("users/@me", 401)),
            last_words("offline", port=deaf.getsockname()[1]),
            last_words("looping", connections_left=3),
        )
    assert rejected.startswith("Discord rejected DISCORD_TOKEN, so copy a new one")
    assert offline.startswith("Could not reach Discord")
    assert looping.endswith("start again in 2.0 hours.")
