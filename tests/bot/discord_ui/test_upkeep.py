import pytest

from tests.support.daily_posts import announce, public_posts
from tests.support.endings import DAY, HOUR, board, wait_until, win, win_daily


@pytest.fixture
async def mod(world):
    mod = world.person("Mod", admin=True)
    await wait_until(world, "01-01 10:00")
    await announce(mod, channel=world.channel)
    return mod


async def restart_with_shard(world, shard):
    await world.restart(shard_count=2, shard_ids=[shard])


async def server_on_shard(world, shard):
    await restart_with_shard(world, shard)
    guild = world.env.create_guild(f"Shard {shard}", shard_id=shard)
    await world.env.settle()
    channel = guild.create_text_channel("cards")
    world.guilds[channel.id] = guild
    return channel


async def test_closing_the_bot_stops_the_rounds(world, mod):
    await world.bot.close()
    await world.wait(2 * DAY)
    assert len(public_posts(world)) == 1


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
        await announce(admin, channel=channels[-1])
    await world.wait(DAY + 3 * HOUR)
    assert [len(public_posts(world, channel)) for channel in channels] == [1, 2]
    assert world.sql("SELECT left_at FROM servers WHERE channel") == [(None,), (None,)]
    world.env.backend.remove_guild(world.guilds[channels[0].id].id)
    await restart_with_shard(world, 0)
    departed = world.sql("SELECT channel FROM servers WHERE left_at AND channel")
    assert departed == [(channels[0].id,)]
