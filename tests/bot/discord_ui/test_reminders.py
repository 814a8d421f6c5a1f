import asyncio
import json

import pytest

from bot.usecases import reminders
from tests.support.daily_posts import announce, attempts, direct_messages, public_posts
from tests.support.endings import DAY, HOUR, finish, wait_until, win_daily
from tests.support.world import start_bot

POSTS = "/channels/*/messages"


@pytest.fixture
async def keen(world, ann):
    """She wins on 1 January at 15:00. One day is forgiven, so 3 January is her last chance."""
    await ann.switch("Streak reminder")
    await wait_until(world, "01-01 15:00")
    await win_daily(ann)
    return ann


async def test_one_reminder_comes_on_the_last_day_to_whoever_asked(world, keen, bob):
    await win_daily(bob)
    await wait_until(world, "01-03 15:59")
    assert attempts(world) == 0
    await wait_until(world, "01-03 16:01")
    (reminder,) = direct_messages(world, keen)
    assert "1-day streak" in reminder.text
    assert "by <t:1767484800:f>" in reminder.text
    await world.restart()
    for _ in range(2):
        await keen.switch("Streak reminder")
    await world.wait(3 * DAY)
    assert attempts(world) == 1


async def test_a_win_puts_the_reminder_off_and_it_leaves_three_hours(world, keen):
    await wait_until(world, "01-02 23:00")
    await win_daily(keen)
    await wait_until(world, "01-04 20:59")
    assert attempts(world) == 0
    await wait_until(world, "01-04 21:01")
    assert "2-day streak" in direct_messages(world, keen)[0].text


async def test_the_reminder_leads_to_the_deals_and_can_stop_the_next(world, keen):
    await wait_until(world, "01-03 17:00")
    (reminder,) = direct_messages(world, keen)
    in_dm = keen.in_dm()
    assert "Daily Deal" in (await in_dm.press("Today's deals", on=reminder)).text
    assert "Reminders are off" in (await in_dm.press("Stop reminders", on=reminder)).text
    await win_daily(keen)
    before = attempts(world)
    await world.wait(2 * DAY)
    assert attempts(world) == before


async def test_the_daily_post_offers_reminders_to_each_reader_in_private(world, ann):
    await announce(world.person("Mod", admin=True), channel=world.channel)
    (post,) = public_posts(world)
    await ann.press("Standings", on=post)
    answer = await ann.press("Remind me")
    assert answer.private
    assert world.sql("SELECT id FROM players WHERE reminder") == [(ann.id,)]


@pytest.mark.parametrize("code", [50007, 50278])
async def test_closed_dms_are_tried_once_and_the_settings_say_so(world, keen, code):
    world.env.inject_error("POST", POSTS, status=403, code=code, times=None)
    await wait_until(world, "01-03 22:00")
    await win_daily(keen)
    await world.wait(2 * DAY)
    assert attempts(world) == 1
    assert "could not send you a DM" in (await keen.slash("solitaire settings")).text
    assert "could not" not in (await keen.switch("Streak reminder")).text


async def test_a_reminder_that_discord_fails_is_sent_later(world, keen):
    world.env.inject_error("POST", POSTS, status=503, times=3)
    await wait_until(world, "01-03 16:30")
    assert (attempts(world), len(direct_messages(world, keen))) == (4, 1)


@pytest.mark.slow
async def test_a_reminder_that_was_held_up_is_dropped_once_the_streak_is_saved(world, keen):
    world.env.inject_error("POST", POSTS, status=503, times=None)
    await wait_until(world, "01-03 16:05")
    await win_daily(keen)
    world.env.backend.faults.clear()
    await world.wait(2 * HOUR)
    assert direct_messages(world, keen) == []


async def test_reminders_that_are_due_together_go_out_one_by_one(world, keen, bob):
    await bob.switch("Streak reminder")
    await wait_until(world, "01-02 23:00")
    for person in (keen, bob):
        await win_daily(person)
    await wait_until(world, "01-04 21:00:01")
    assert attempts(world) == 1
    await world.wait(3)
    assert attempts(world) == 2


async def test_reminders_are_exported_and_erased_and_a_late_stop_stores_nothing(world, keen):
    await world.wait(DAY)
    (row,) = json.loads((await keen.slash("solitaire export")).picture)["players"]
    assert (row["reminder"], row["remind_at"], row["dm_refused"]) == (1, 1767456000, 0)
    await wait_until(world, "01-03 17:00")
    await win_daily(keen)
    await keen.slash("solitaire forget")
    await keen.press("Erase everything")
    await keen.in_dm().press("Stop reminders", on=direct_messages(world, keen)[0])
    await world.wait(DAY + 6 * HOUR)
    assert (attempts(world), world.sql("SELECT * FROM players")) == (1, [])


async def test_of_two_processes_only_one_may_remind(world, keen):
    await world.bot.upkeep.stop()
    await wait_until(world, "01-03 17:00")
    other = await start_bot(world.path)
    with world.env.time_context():
        await asyncio.gather(*(reminders.consider_next(bot.services) for bot in (world.bot, other)))
    await other.services.close()
    await world.restart()
    await world.wait(HOUR)
    assert len(direct_messages(world, keen)) == 1


async def test_a_streak_that_was_saved_after_midnight_is_reminded_of_on_its_new_last_day(
    world, keen
):
    await keen.switch("Streak reminder")
    await wait_until(world, "01-03 23:30")
    await keen.slash("klondike daily")
    await wait_until(world, "01-04 00:30")
    await keen.switch("Streak reminder")
    await world.wait(HOUR)
    await finish(keen, "klondike")
    await wait_until(world, "01-05 23:00")
    (reminder,) = direct_messages(world, keen)
    assert "2-day streak" in reminder.text
