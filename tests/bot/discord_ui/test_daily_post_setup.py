import sqlite3
from contextlib import closing

import discord
import pytest

from tests.bot.store.release import RELEASES, company
from tests.support.daily_posts import announce, attempts, direct_messages, public_posts, words
from tests.support.endings import DAY, HOUR, wait_until, win_daily, without_upkeep
from tests.support.world import open_world

POSTS = "/channels/*/messages"


@pytest.fixture
async def mod(world):
    await wait_until(world, "01-01 10:00")
    return world.person("Mod", admin=True)


async def test_nothing_is_posted_until_an_admin_picks_a_channel(world, mod, ann):
    await win_daily(ann)
    page = await announce(mod, hour=18, timezone="tokyo")
    assert "is off" in page.text
    assert "18:00 (6 pm) in the time zone `Asia/Tokyo`" in page.text
    await world.wait(DAY)
    assert public_posts(world) == []
    await mod.press("Post here daily")
    await world.wait(1)
    assert len(public_posts(world)) == 1


@pytest.mark.slow
async def test_the_first_post_comes_at_once_and_the_next_at_the_admins_hour(world, mod):
    await without_upkeep(world)
    await wait_until(world, "03-07 20:00")
    await world.restart()
    page = await announce(mod, channel=world.channel, hour=9, timezone="new york")
    assert "The next post comes <t:1772974800:F>" in page.text
    await announce(mod, channel=world.channel)
    await world.restart()
    # The clocks go forward on this night.
    await wait_until(world, "03-08 12:59")
    assert len(public_posts(world)) == 1
    await wait_until(world, "03-08 13:01")
    assert len(public_posts(world)) == 2


@pytest.mark.parametrize("changed_at", ["01-01 11:00", "01-02 15:00"])
async def test_an_hour_that_moves_past_midnight_in_utc_skips_no_day(world, mod, changed_at):
    await announce(mod, channel=world.channel, hour=18, timezone="new york")
    await wait_until(world, changed_at)
    await announce(mod, hour=20)
    await wait_until(world, "01-03 01:01")
    days = world.sql("SELECT day FROM daily_posts ORDER BY id")
    assert [day[5:] for (day,) in days] == ["01-01", "01-02", "01-03"]


async def test_a_zone_that_is_not_understood_changes_nothing(world, mod):
    page = await announce(mod, channel=world.channel, hour=9, timezone="CST")
    assert "`America/Chicago` or `Asia/Shanghai`" in page.text
    assert "is off" in (await announce(mod)).text


async def test_zones_are_suggested_with_their_clocks(world, mod):
    choices = await mod.actor.autocomplete(
        world.channel, "solitaire-admin announce", "timezone", "berl"
    )
    assert [(each["name"], each["value"]) for each in choices] == [
        ("Europe/Berlin (11:00)", "Europe/Berlin")
    ]


async def test_a_suggestion_is_taken_when_discord_sends_its_label(world, mod):
    first, *_ = await mod.actor.autocomplete(
        world.channel, "solitaire-admin announce", "timezone", "Seatt"
    )
    page = await announce(mod, hour=9, timezone=first["name"])
    assert "09:00 (9 am) in the time zone `America/Los_Angeles`" in page.text


async def test_a_zone_without_an_hour_is_shown_as_waiting_for_one(world, mod):
    assert "is saved" not in (await announce(mod, channel=world.channel)).text
    page = await announce(mod, timezone="München")
    assert "02:00 (2 am) in the time zone `UTC`" in page.text
    assert "`Europe/Berlin` is saved, and applies once you set `hour`." in page.text
    assert "09:00 (9 am) in the time zone `Europe/Berlin`" in (await announce(mod, hour=9)).text


async def test_the_post_can_be_moved_to_a_thread_and_turned_off(world, mod, ann):
    await announce(mod, channel=world.channel)
    await world.bot.get_channel(world.channel.id).create_thread(
        name="daily", type=discord.ChannelType.public_thread
    )
    (thread,) = world.channel.threads
    await announce(mod, channel=thread)
    await ann.slash("freecell daily")
    assert "Playing: Ann" in await words(public_posts(world, thread)[0])
    await world.wait(DAY)
    await mod.press("Turn off")
    await world.wait(2 * DAY)
    posts = [public_posts(world)[0], *public_posts(world, thread)]
    assert ["This day is over" in post.text for post in posts] == [True] * 3


async def test_a_deleted_post_can_be_made_again_once(world, mod, ann):
    page = await announce(mod, channel=world.channel)
    world.env.backend.delete_message(world.channel.id, public_posts(world)[0].id)
    await win_daily(ann)
    twin = await announce(mod)
    for each in (page, twin):
        await mod.press("Post again now", on=each)
    await world.wait(1)
    (post,) = public_posts(world)
    assert "🥇\xa0Ann" in post.text


async def test_a_post_that_was_missed_while_offline_goes_out_at_the_start(world, mod):
    await announce(mod, channel=world.channel)
    await world.bot.upkeep.stop()
    await wait_until(world, "01-02 15:00")
    assert len(public_posts(world)) == 1
    await world.restart()
    old, new = public_posts(world)
    assert "2 Jan" in new.text
    assert "This day is over" in await words(old)


@pytest.mark.parametrize(
    ("status", "code", "reason"),
    [(404, 10003, "its channel is gone"), (403, 50013, "I may no longer post")],
)
async def test_a_lost_channel_or_permission_is_reported_until_dismissed(
    world, mod, status, code, reason
):
    await announce(mod, channel=world.channel)
    assert "I will send you a DM" in (await mod.press("DM me")).text
    path = f"/channels/{world.channel.id}/messages"
    world.env.inject_error("POST", path, status=status, code=code, times=None)
    await world.wait(2 * DAY)
    (told,) = direct_messages(world, mod)
    assert f"in **Card club** is off: {reason}" in told.text
    assert attempts(world) == 3
    for command in ("announce", "log"):
        assert reason in (await mod.slash(f"solitaire-admin {command}")).text
    assert reason not in (await mod.press("Dismiss")).text
    assert reason not in (await mod.slash("solitaire-admin log")).text


async def test_a_channel_that_the_bot_cannot_post_in_is_refused(world, mod):
    guild = world.guilds[world.channel.id]
    muted = {guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    quiet = guild.create_text_channel("quiet", overwrites=muted)
    assert "Give me Send Messages there" in (await announce(mod, channel=quiet)).text
    assert "is off" in (await announce(mod)).text


@pytest.mark.parametrize(("status", "code"), [(503, 0), (403, 40333)])
async def test_a_post_that_fails_for_now_is_tried_again_ever_more_slowly(world, mod, status, code):
    world.env.inject_error("POST", POSTS, status=status, code=code, times=5)
    await announce(mod, channel=world.channel)
    await world.restart()
    await world.wait(150)
    assert (attempts(world), public_posts(world)) == (5, [])
    assert "on its way" in (await announce(mod)).text
    await world.wait(HOUR)
    assert (attempts(world), len(public_posts(world))) == (6, 1)


async def test_an_admin_who_did_not_ask_for_a_dm_gets_none(world, mod):
    await announce(mod, channel=world.channel)
    await mod.press_all("DM me", "No DM")
    world.env.inject_error("POST", POSTS, status=403, code=50013, times=None)
    await world.wait(DAY)
    assert attempts(world) == 2
    assert "is off" in (await announce(mod)).text


async def test_turned_off_and_on_again_the_page_links_to_todays_post(world, mod):
    await announce(mod, channel=world.channel)
    await mod.press_all("Turn off", "Post here daily")
    (post,) = public_posts(world)
    assert f"/{world.channel.id}/{post.id}" in mod.screen.text
    assert "This day is over" not in await words(post)


async def test_the_posts_outlive_a_database_error(world, mod, errors):
    await announce(mod, channel=world.channel, hour=9)
    await wait_until(world, "01-02 08:00")
    world.sql("ALTER TABLE daily_posts RENAME TO mislaid")
    await wait_until(world, "01-02 09:01")
    assert errors
    errors.clear()
    world.sql("ALTER TABLE mislaid RENAME TO daily_posts")
    await world.wait(HOUR)
    assert len(public_posts(world)) == 2


async def test_a_server_that_had_announcements_keeps_its_channel_and_time(
    tmp_path, compiled, errors
):
    path = tmp_path / "spiderbot.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((RELEASES / "0.1.0.sql").read_text(encoding="utf-8"))
    async with open_world(path) as world:
        company(world)
        await wait_until(world, "01-01 01:59")
        assert public_posts(world) == []
        await wait_until(world, "01-01 02:01")
        assert len(public_posts(world)) == 1
        await wait_until(world, "01-02 02:01")
        assert "Yesterday" in public_posts(world)[1].text
