import asyncio
import time

import pytest

from tests.bot.process.seats import query, saved_turns, seated
from tests.support.loopback.payloads import GUILDS
from tests.support.loopback.person import Person
from tests.support.loopback.stand_in import until

pytestmark = pytest.mark.slow

DAY, AFTERNOON = 24 * 3600, 15 * 3600


async def test_two_processes_share_one_database(discord):
    shared = {"SPIDERBOT_SHARD_COUNT": "2", "CLOCK_SHIFT": str(AFTERNOON - time.time() % DAY)}
    bots = [await discord.launch(SPIDERBOT_SHARDS=str(shard), **shared) for shard in range(2)]
    bot = bots[0]
    await until(lambda: "logging in" in bot.log, seconds=120)
    for guild in GUILDS:
        due = "INSERT INTO servers (id, channel, check_at) VALUES (?, ?, 0)"
        query(bot, due, guild, guild + 1)
    for shard in range(2):
        await discord.connected(bots[shard], shard)
    assert discord.api.syncs == 1

    rivals = [Person(discord, 9000 + n, GUILDS[n % 2]) for n in range(6)]
    await asyncio.gather(*(rival.slash("freecell daily") for rival in rivals))
    assert query(bot, "SELECT count(*), count(DISTINCT cards) FROM games") == [(6, 1)]

    async def draw_ten_times(person):
        for _ in range(10):
            await person.press("Draw")

    people = [await seated(discord, guild=guild) for guild in GUILDS * 4]
    await asyncio.gather(*map(draw_ten_times, people))
    assert {(person.place.revision, saved_turns(bot, person)) for person in people} == {(10, 10)}

    # One player presses the same button in a server of each process.
    here = await seated(discord)
    there = Person(discord, here.id, GUILDS[1])
    there.table = here.table
    answers = await asyncio.gather(here.press("Draw"), there.press("Draw"))
    assert sorted("earlier position" in answer.text for answer in answers) == [False, True]
    assert saved_turns(bot, here) == here.place.revision == there.place.revision == 1

    await until(lambda: len(discord.api.posts) >= len(GUILDS))
    assert await asyncio.gather(*(each.stop() for each in bots)) == [0, 0]
    assert sorted(int(post["channel_id"]) - 1 for post in discord.api.posts) == list(GUILDS)
    assert query(bot, "SELECT left_at FROM servers") == [(None,), (None,)]
    assert not any("ERROR" in each.log for each in bots)
