import asyncio
import signal

import pytest

from tests.bot.process.seats import query
from tests.support.loopback.messages import buttons_of, text_of
from tests.support.loopback.person import Person
from tests.support.loopback.stand_in import until

pytestmark = pytest.mark.slow


async def test_a_race_outlives_a_kill_and_two_processes_name_its_winner_once(discord):
    bot = await discord.start()
    ann, bob = Person(discord, 1), Person(discord, 2)
    post = (await ann.slash("spider race", minutes=5)).message
    await asyncio.gather(ann.press("Join", on=post), bob.press("Join", on=post))
    ((line,),) = query(bot, "SELECT line FROM games WHERE player = 2")
    assert "You won" in (await bob.slash("spider move", moves=line)).text
    await bot.stop(signal.SIGKILL)

    later = {"CLOCK_SHIFT": "600", "SPIDERBOT_SHARD_COUNT": "2"}
    both = [await discord.launch(SPIDERBOT_SHARDS=str(shard), **later) for shard in (0, 1)]
    await until(lambda: "Rematch" in buttons_of(discord.api.public[post["id"]]), 120)
    await until(lambda: len(discord.gateway.sockets) == 2, 120)
    await until(lambda: query(bot, "SELECT stage FROM races") == [("announced",)])
    await until(lambda: discord.api.posts)
    assert await asyncio.gather(*(each.stop() for each in both)) == [0, 0]

    assert "**Player 2** wins" in text_of(discord.api.public[post["id"]])
    (named,) = discord.api.posts
    assert "**Player 2** wins" in text_of(named)
    assert len(discord.api.changes) == 1
    assert query(bot, "SELECT count(*) FROM entries") == [(1,)]
