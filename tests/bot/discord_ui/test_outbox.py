"""Posts that wait: none is doubled, lost or stuck, and only real trouble is the operator's."""

import pytest

from bot.handlers import drawers
from bot.model import subjects
from bot.model.subjects import Owner, Subject
from bot.usecases import outbox
from tests.bot.discord_ui.test_live_posts import erase
from tests.support.daily_posts import announce, attempts, public_posts
from tests.support.endings import DAY, HOUR, MINUTE, finish, wait_until, win_daily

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


async def test_many_edits_in_one_channel_do_not_hold_up_another(world, post, bob, monkeypatch):
    monkeypatch.setattr("bot.store.outbox.MOST_CONSIDERED", 3)
    for message in range(1, 31):
        world.sql(
            "INSERT INTO posts (kind, key, is_own, state, channel, guild, message, posted_at)"
            " SELECT 'hello', '{}', 0, 'live', 1, guild, ?, posted_at FROM posts LIMIT 1",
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
    world.sql("UPDATE posts SET first_try_at = 0, tries = 9")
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
    world.sql("UPDATE posts SET guild = NULL")
    world.env.inject_error("PATCH", "/webhooks/*", status=503, times=1)
    await erase(bob)
    await world.wait(MINUTE)
    assert "Bob" not in str(race.message.components)


async def test_a_second_copy_that_is_pressed_is_kept_up_to_date_too(world, post, ann):
    world.sql(
        "UPDATE posts SET message = NULL, state = 'pending', shown = 0, posted_at = 1 + posted_at"
    )
    await ann.slash("solitaire help")
    await world.wait(MINUTE)
    await ann.press("Play Spider", on=post)
    await world.wait(MINUTE)
    assert ["Ann" in each.text for each in public_posts(world)] == [True, True]


async def test_a_change_in_one_thread_repeats_no_refused_edit_elsewhere(world, post, bob):
    """Threads change all day in a large server, and Discord bans a host for many refusals."""
    world.env.inject_error("PATCH", EDITS, status=403, code=50001, times=1)
    await bob.slash("spider daily")
    await world.wait(12)
    guild = world.guilds[world.channel.id].id
    for thread, catches_up in ((1, False), (world.channel.id, True)):
        with world.env.time_context():
            await world.bot.posts.try_refused_again(guild, thread)
        await bob.slash("solitaire help")
        await world.wait(3)
        assert ("Bob" in post.text) == catches_up


async def test_an_edit_through_a_channel_forbids_pings(world, post, bob):
    await bob.slash("spider daily")
    await world.wait(12)
    edits = [each for each in world.env.http_requests if each.path.endswith(f"/{post.id}")]
    assert [each.json["allowed_mentions"] for each in edits] == [{"parse": []}]


async def test_a_clock_that_is_set_back_holds_up_no_edit_and_no_post(world, post, ann, bob):
    await world.wait(2 * HOUR)
    for minutes in range(1, 6):
        race = await ann.slash("klondike race", minutes=minutes)
    await bob.slash("spider daily")
    await world.wait(6)
    world.set_clock(-HOUR)
    await ann.slash("spider daily")
    await bob.press("Join", on=race)
    await world.wait(12)
    assert ("Ann" in post.text, "Bob" in race.alt) == (True, True)
    assert not (await ann.slash("freecell race")).private


async def test_a_race_that_closed_long_ago_is_not_announced_as_news(world, ann, bob):
    race = await ann.slash("klondike race")
    for person in (ann, bob):
        await person.press("Join", on=race)
        await finish(person, "klondike", entered=1 if person is bob else 99)
    await world.restart(after=40 * DAY)
    await world.wait(MINUTE)
    assert ["**Bob** wins" in each.text for each in public_posts(world)] == [True]


async def test_an_outage_does_not_count_as_an_idle_server(world, post, bob):
    await win_daily(bob)
    await world.restart(after=3 * DAY + 3 * HOUR)
    await world.wait(MINUTE)
    assert len(public_posts(world)) == 2


async def test_a_backlog_of_old_posts_does_not_hold_up_todays(world, post, bob):
    for message in range(1, 101):
        world.sql(
            "INSERT INTO posts (kind, key, is_own, state, channel, guild, message, posted_at)"
            " SELECT 'hello', '{}', 0, 'live', channel, guild, ?, 0 FROM posts LIMIT 1",
            message,
        )
    await bob.slash("spider daily")
    await world.wait(12)
    assert "Bob" in post.text


def test_a_kind_of_post_that_is_incomplete_stops_the_start(monkeypatch):
    monkeypatch.setattr(subjects, "POST_KINDS", kinds := dict(subjects.POST_KINDS))
    monkeypatch.setattr(drawers, "POST_KINDS", kinds)
    with pytest.raises(TypeError, match="news_for"):

        class Timeless(Subject, kind="timeless", owner=Owner.CHANNEL):
            pass

    class Undrawn(Subject, kind="undrawn", owner=Owner.CHANNEL, news_for=subjects.DAY):
        pass

    with pytest.raises(TypeError, match="No function draws Undrawn"):
        drawers.check_all_drawn()


async def test_a_winners_post_that_may_have_arrived_is_rewritten_after_an_erasure(world, ann, bob):
    race = await ann.slash("klondike race", minutes=1)
    for person in (ann, bob):
        await person.press("Join", on=race)
        await finish(person, "klondike", entered=1 if person is bob else 50)
    world.env.inject_error("POST", POSTS, status=503, times=1)
    await world.wait(MINUTE + 2)
    await erase(bob)
    await world.wait(MINUTE)
    assert attempts(world) == 2
