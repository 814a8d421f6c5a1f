import asyncio

import discord
import pytest

from bot.ui.client import Spiderbot
from bot.usecases import announcements
from tests.support.endings import DAY, HOUR, board, wait_until, win, win_daily
from tests.support.world import Seen, start_bot

POSTS = "/channels/*/messages"


@pytest.fixture
async def mod(world):
    mod = world.person("Mod", admin=True)
    await wait_until(world, "01-01 10:00")
    await mod.slash("solitaire-admin announce", channel=world.channel)
    return mod


def posts(world, channel=None):
    stored = world.env.backend.messages[(channel or world.channel).id].values()
    return [seen for message in stored if not (seen := Seen(world, message)).private]


def attempts(world):
    return sum(entry.path.endswith("/messages") for entry in world.env.http_requests)


async def restart_with_shard(world, shard):
    old, services = world.bot, (await start_bot(world.path)).services
    world.bot = Spiderbot(services, shard_count=2, shard_ids=[shard])
    await world.env.restart_bot(world.bot)
    await old.services.close()


async def server_on_shard(world, shard):
    await restart_with_shard(world, shard)
    guild = world.env.create_guild(f"Shard {shard}", shard_id=shard)
    channel = guild.create_text_channel("cards")
    world.guilds[channel.id] = guild
    return channel


async def test_nothing_is_posted_until_an_admin_picks_a_channel(world, ann):
    await win_daily(ann)
    await world.wait(2 * DAY)
    assert posts(world) == []


async def test_yesterdays_podium_is_posted_once_after_ranking_closes(world, mod, ann, bob):
    await win_daily(ann, seconds=300)
    await bob.slash("klondike daily")
    await wait_until(world, "01-02 01:49")
    await world.restart()
    await win_daily(bob)
    assert posts(world) == []
    await wait_until(world, "01-02 02:05")
    await world.restart()
    await wait_until(world, "01-03 01:00")
    (post,) = posts(world)
    assert "the podium for 1 Jan 2026" in post.text
    assert "🥇 Ann · 5:00 · 150 moves\n🥈 Bob · 15:54:00" in post.text
    assert post.labels == ["Play Spider", "Play Klondike", "Play FreeCell"]
    assert (await ann.press("Play FreeCell", on=post)).private
    await world.wait(2 * HOUR)
    assert len(posts(world)) == 2
    await mod.slash("solitaire-admin announce")
    await mod.press("Turn off")
    await world.wait(DAY)
    assert len(posts(world)) == 2


async def test_a_post_that_was_missed_while_offline_goes_out_at_the_start(world, mod):
    await world.bot.upkeep.stop()
    await wait_until(world, "01-04 09:00")
    assert posts(world) == []
    await world.restart()
    assert ["3 Jan 2026" in post.text for post in posts(world)] == [True]


async def test_of_two_processes_only_one_may_post(world, mod):
    other, guild = await start_bot(world.path), world.guilds[world.channel.id]
    day = world.env.now().date()
    claims = [announcements.claim(bot.services, guild.id, day) for bot in (world.bot, other)]
    assert set(await asyncio.gather(*claims)) == {world.channel.id, None}
    await other.services.close()


@pytest.mark.parametrize(
    ("status", "code", "reason"),
    [(404, 10003, "their channel is gone"), (403, 50013, "I may no longer post")],
)
async def test_a_lost_channel_or_permission_is_reported_once(world, mod, status, code, reason):
    path = f"/channels/{world.channel.id}/*"
    world.env.inject_error("POST", path, status=status, code=code, times=None)
    await world.wait(3 * DAY)
    (told,) = mod.user.dm_channel.history()
    assert f"in **Card club** are off: {reason}" in told.content
    assert attempts(world) == 2
    for command in ("announce", "log"):
        assert reason in (await mod.slash(f"solitaire-admin {command}")).text


async def test_a_channel_that_the_bot_cannot_post_in_is_refused(world, mod):
    guild = world.guilds[world.channel.id]
    muted = {guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    quiet = guild.create_text_channel("quiet", overwrites=muted)
    assert "I cannot post" in (await mod.slash("solitaire-admin announce", channel=quiet)).text
    assert world.sql("SELECT channel FROM servers") == [(world.channel.id,)]


@pytest.mark.parametrize(("status", "code"), [(503, 0), (403, 40333), (403, 0), (404, 0)])
async def test_a_post_that_discord_fails_is_tried_again_later(world, mod, status, code):
    world.env.inject_error("POST", POSTS, status=status, code=code, times=1)
    await wait_until(world, "01-02 02:10")
    assert (attempts(world), posts(world)) == (1, [])
    await wait_until(world, "01-02 23:00")
    assert (attempts(world), len(posts(world))) == (2, 1)


async def test_the_rounds_outlive_a_database_error(world, mod, errors):
    world.sql("ALTER TABLE servers RENAME TO mislaid")
    await wait_until(world, "01-02 02:10")
    assert errors
    errors.clear()
    world.sql("ALTER TABLE mislaid RENAME TO servers")
    await world.wait(HOUR)
    assert len(posts(world)) == 1


async def test_closing_the_bot_stops_the_rounds(world, mod):
    await world.bot.close()
    await world.wait(2 * DAY)
    assert world.sql("SELECT announced FROM servers") == [("2025-12-31",)]


@pytest.mark.parametrize("offline", [False, True])
async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(
    world, mod, ann, bob, offline
):
    guild = world.guilds[world.channel.id]
    elsewhere = world.person("Ann", world.server("Chess club"), ann.user)
    await win(elsewhere)
    await win(ann)
    await ann.press("Challenge")
    await win_daily(ann)
    await mod.slash("solitaire-admin bar", player=bob.user)
    world.env.backend.remove_guild(guild.id)
    await world.env.settle()
    if offline:
        world.sql("UPDATE servers SET left_at = NULL")
        await world.restart()

    def tables_naming_it():
        columns = world.sql(
            "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c"
            " WHERE t.type = 'table'"
        )
        return {t for t, c in columns if world.sql(f"SELECT 1 FROM {t} WHERE {c} = ?", guild.id)}

    await world.wait(30 * DAY - HOUR)
    assert tables_naming_it() >= {"admin_log", "bars", "entries", "games", "members", "totals"}
    await world.wait(DAY + HOUR)
    assert tables_naming_it() == set()
    assert "3 won of 3" in (await elsewhere.slash("klondike stats")).alt
    assert await board(elsewhere, period="all") == ["🥇 Ann · 1,000"]


async def test_a_server_that_took_the_bot_back_keeps_its_boards(world, ann):
    await win(ann)
    world.sql("UPDATE servers SET left_at = 0")
    await world.restart()
    assert world.sql("SELECT left_at FROM servers") == [(None,)]
    assert await board(ann) == ["🥇 Ann · 1,000"]


async def test_a_process_leaves_other_shards_servers_alone(world):
    channels = []
    for shard in (0, 1):
        channels.append(await server_on_shard(world, shard))
        admin = world.person(f"Mod {shard}", channels[-1], admin=True)
        await admin.slash("solitaire-admin announce", channel=channels[-1])
    await world.wait(3 * HOUR)
    assert [len(posts(world, channel)) for channel in channels] == [0, 1]
    assert world.sql("SELECT left_at FROM servers") == [(None,), (None,)]
    world.env.backend.remove_guild(world.guilds[channels[0].id].id)
    await restart_with_shard(world, 0)
    departed = world.sql("SELECT channel FROM servers WHERE left_at IS NOT NULL")
    assert departed == [(channels[0].id,)]
