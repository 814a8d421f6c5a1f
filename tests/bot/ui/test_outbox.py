"""Posts that wait: none is doubled, lost or stuck, and only real trouble is the operator's."""

import pytest

from bot.model.saved_game import Revision
from bot.store import posts as stored_posts
from bot.usecases import outbox
from tests.bot.ui.test_live_posts import erase
from tests.support.daily_posts import announce, attempts, public_posts
from tests.support.endings import DAY, HOUR, MINUTE, wait_until, win_daily, without_upkeep

POSTS, EDITS = "/channels/*/messages", "/channels/*/messages/*"


@pytest.fixture
def mod(world):
    return world.person("Di", admin=True)


@pytest.fixture
async def post(world, mod):
    await announce(mod, channel=world.channel)
    return public_posts(world)[0]


async def overdue(world):
    """How many posts are failing, and how many are refused."""
    with world.env.time_context():
        return [await outbox.overdue(world.services, refused=each) for each in (False, True)]


async def grow_old(world):
    await without_upkeep(world)
    await world.wait(10 * DAY)
    # One start makes the post final, and the next clears it out.
    for _ in range(2):
        await world.restart()
        await world.wait(MINUTE)
    assert world.sql("SELECT topic FROM posts ORDER BY id")[0] == ("old",)


async def test_a_post_in_doubt_that_is_pressed_is_not_sent_again(world, post, ann):
    """An edit takes away the mark by which the bot would find it."""
    now = world.env.now().timestamp()
    await world.wait(10)
    world.sql(
        "UPDATE posts SET message = NULL, shown = 0, doubted_at = ?, edit_after = ?", now, now + 600
    )
    await ann.press("Play Spider", on=post)
    await world.wait(20 * MINUTE)
    assert len(public_posts(world)) == 1
    assert "Ann" in post.text


async def test_a_press_does_not_put_an_old_daily_post_out_of_an_erasures_reach(
    world, post, ann, bob
):
    await win_daily(bob)
    await grow_old(world)
    assert "Bob" in post.text
    await ann.press("Play Spider", on=post)
    await world.wait(MINUTE)
    assert "Bob" in post.text
    await erase(bob)
    await world.wait(MINUTE)
    assert "taken down" in post.text


async def test_an_old_post_stays_if_it_no_longer_names_whoever_is_erased(world, post, ann, bob):
    await win_daily(ann)
    await wait_until(world, "01-02 00:30")
    await bob.slash("spider daily")
    await world.wait(MINUTE)
    assert "Bob" in post.text
    await wait_until(world, "01-02 03:00")
    await grow_old(world)
    assert "Bob" not in post.text
    await erase(bob)
    await world.wait(MINUTE)
    assert "Ann" in post.text


async def test_many_edits_in_one_channel_do_not_hold_up_another(world, post, bob, monkeypatch):
    monkeypatch.setattr(outbox, "MOST_CONSIDERED", 3)
    for message in range(1, 31):
        world.sql(
            "INSERT INTO posts (topic, key, channel, reachable, message, posted_at, version)"
            " VALUES ('old', 'old', 1, 1, ?, 0, 1)",
            message,
        )
    await bob.slash("spider daily")
    await world.wait(12)
    assert "Bob" in post.text


async def test_a_new_post_that_one_server_blocks_is_not_the_operators_trouble(world, mod):
    world.env.inject_error("POST", POSTS, status=400, code=200000, times=None)
    await announce(mod, channel=world.channel)
    await world.wait(20 * MINUTE)
    assert (await overdue(world), attempts(world)) == ([0, 1], 5)


async def test_one_server_error_on_a_long_refused_post_starts_a_new_count(world, post, bob):
    world.env.inject_error("PATCH", EDITS, status=400, code=50083, times=6)
    world.env.inject_error("PATCH", EDITS, status=503, times=1)
    await bob.slash("spider daily")
    await world.wait(HOUR)
    assert await overdue(world) == [0, 1]
    await world.wait(4 * MINUTE)
    assert (await overdue(world), "Bob" in post.text) == ([0, 0], True)


async def test_a_table_that_a_press_caught_up_is_not_overdue_at_its_next_change(world, ann):
    await ann.slash("spider together")
    world.sql("UPDATE posts SET tried_at = 0, failures = 9")
    await ann.press("Deal")
    world.sql("UPDATE posts SET version = version + 1")
    assert await overdue(world) == [0, 0]


async def test_a_dm_that_can_never_be_opened_is_given_up(world, post, mod):
    await mod.press("DM me")
    world.env.inject_error("POST", POSTS, status=403, code=50013, times=None)
    world.env.inject_error("POST", "/users/@me/channels", status=400, code=50033, times=None)
    await wait_until(world, "01-02 03:00")
    assert sum(await overdue(world)) == 1
    await world.wait(2 * DAY)
    assert await overdue(world) == [0, 0]


async def test_a_token_outlasts_a_server_error(world, ann, bob):
    """Where the bot is not a member, it has nothing else to edit with."""
    race = await ann.slash("klondike race")
    await bob.press("Join", on=race)
    await world.wait(MINUTE)
    assert "Bob" in race.alt
    world.sql("UPDATE posts SET reachable = 0")
    world.env.inject_error("PATCH", "/webhooks/*", status=503, times=1)
    await erase(bob)
    await world.wait(MINUTE)
    assert "Bob" not in str(race.message.components)


async def test_a_table_in_doubt_that_is_pressed_stays_its_posters(world, ann):
    table = await ann.slash("spider new", public=True)
    now = world.env.now().timestamp()
    world.sql(
        "UPDATE posts SET message = NULL, shown = 0, doubted_at = ?, edit_after = ?", now, now + 120
    )
    await ann.press("Deal", on=table)
    await world.wait(5 * MINUTE)
    assert world.sql("SELECT message, player, shown = version FROM posts") == [
        (table.id, ann.id, 1)
    ]


async def test_a_change_in_one_thread_repeats_no_refused_edit_elsewhere(world, post, bob):
    """Threads change all day in a large server, and Discord bans a host for many refusals."""
    world.env.inject_error("PATCH", EDITS, status=403, code=50001, times=1)
    await bob.slash("spider daily")
    await world.wait(12)
    guild = world.guilds[world.channel.id].id
    for thread, catches_up in ((1, False), (world.channel.id, True)):
        with world.env.time_context():
            await outbox.try_refused_again(world.services, guild, thread)
        await bob.slash("solitaire help")
        await world.wait(3)
        assert ("Bob" in post.text) == catches_up


async def test_an_edit_through_a_channel_forbids_pings(world, post, bob):
    await bob.slash("spider daily")
    await world.wait(12)
    edits = [each for each in world.env.http_requests if each.path.endswith(f"/{post.id}")]
    assert [each.json["allowed_mentions"] for each in edits] == [{"parse": []}]


async def test_an_answer_drawn_before_a_rename_does_not_catch_its_table_up(world, ann):
    """The press itself changed nothing, so only the rename has put the post behind."""
    table = await ann.slash("spider together")
    at = Revision(*world.sql("SELECT id, turns FROM games")[0])
    with world.env.time_context():
        async with world.services.database.write() as sql:
            await stored_posts.player_changed(sql, ann.id)
            await stored_posts.show_table(sql, table.id, at, renames=0)
    assert world.sql("SELECT shown < version FROM posts") == [(1,)]
