"""What the bot posts and sends of its own accord, across two processes and a kill."""

import signal
import sqlite3
import time
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime

import pytest

from tests.bot.process.seats import query
from tests.support.endings import wait_until, win_daily
from tests.support.loopback.messages import walk
from tests.support.loopback.payloads import GUILDS
from tests.support.loopback.person import Person
from tests.support.loopback.stand_in import until
from tests.support.world import open_world

pytestmark = pytest.mark.slow

LAST_CHANCE = datetime(2026, 1, 3, 22, tzinfo=UTC).timestamp()


def text_of(message):
    return "\n".join(part.get("content", "") for part in walk(message["components"]))


async def test_nothing_is_posted_or_sent_twice(discord):
    async with open_world(discord.folder / "spiderbot.db") as world:
        ann = world.person("Ann")
        await ann.switch("Streak reminder")
        await win_daily(ann)
        await wait_until(world, "01-03 00:30")
    due = "INSERT INTO servers (id, channel, check_at, played_on) VALUES (?, ?, 0, '2026-01-03')"
    with closing(sqlite3.connect(world.path)) as connection, connection:
        connection.executemany(due, [(guild, guild + 2) for guild in GUILDS])

    # Both hold every shard, and neither ever learns that its messages arrived.
    discord.skip(LAST_CHANCE - time.time())
    discord.api.confirms_posts.clear()
    twins = [await discord.launch() for _ in range(2)]
    await until(lambda: len(discord.api.posts) >= 5, seconds=120)
    for twin in twins:
        await twin.stop(signal.SIGKILL)
    discord.api.confirms_posts.set()

    discord.skip(40)
    bot = await discord.start()
    await until(lambda: query(bot, "SELECT count(*), count(message) FROM posts") == [(4, 4)])
    post = next(each for each in discord.api.posts if "Daily solitaire ·" in text_of(each))
    reader = Person(discord, 7, int(post["channel_id"]) - 2)
    reader.channel = 2
    await reader.press("Play FreeCell", on=post)
    await until(lambda: "Playing: Player 7" in text_of(discord.api.public[post["id"]]))
    assert await bot.stop() == 0

    kinds = ("Hello!", "Daily solitaire ·", "streak is at stake")
    made = Counter(
        (kind, int(each["channel_id"]))
        for each in discord.api.posts
        for kind in kinds
        if kind in text_of(each)
    )
    in_servers = [(kinds[n], guild + 1 + n) for n in range(2) for guild in GUILDS]
    assert made == Counter([*in_servers, (kinds[2], ann.id)])
    assert "ERROR" not in bot.log
