"""The day turns at the bot's midnight, and nothing that is done to the time brings one back."""

import re
from collections import defaultdict
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.support.daily_posts import announce, direct_messages, public_posts
from tests.support.endings import DAY, HOUR, MINUTE, board, finish, wait_until, win_daily
from tests.support.puzzles import solve_daily


@pytest.fixture
def mod(world):
    return world.person("Di", admin=True)


async def set_clock(world, person, by):
    """A running bot looks at the clock every few seconds, and at each press."""
    world.set_clock(by)
    await person.slash("solitaire help")
    await world.wait(20)


async def todays_game(person):
    await person.slash("klondike daily")
    return await person.saved()


def days_posted(world):
    return [day[5:] for (day,) in world.sql("SELECT day FROM daily_posts ORDER BY id")]


async def streak_of(person):
    return (await person.slash("solitaire daily")).text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("zone", "first"),
    [("America/Sao_Paulo", date(2026, 1, 2)), ("America/New_York", date(2026, 3, 1))],
)
async def test_a_morning_and_an_evening_player_get_the_same_cards_for_a_fortnight(
    world, mod, ann, bob, zone, first
):
    """New York's clocks go forward on 8 March."""

    def seconds_until(day, hour):
        return (
            datetime.combine(day, time(hour), ZoneInfo(zone)).timestamp()
            - world.env.now().timestamp()
        )

    await world.restart(after=seconds_until(first, 3), zone=zone)
    await announce(mod, channel=world.channel)
    dates, cards = [first + timedelta(n) for n in range(14)], defaultdict(set)
    for day in dates:
        for person, hour in ((ann, 7), (bob, 23)):
            await world.wait(seconds_until(day, hour))
            await win_daily(person, seconds=100 + day.day if person is ann else 700)
            saved = await person.saved()
            assert saved.seat.day == day
            cards[day].add(saved.deal.cards)
    await world.wait(4 * HOUR)
    assert [len(each) for each in cards.values()] == [1] * 14
    assert len(set.union(*cards.values())) == 14
    assert "14-day streak" in await streak_of(bob)
    *past, _ = public_posts(world)
    for day, post in zip(dates, past, strict=True):
        assert f"{day:%a} {day.day} {day:%b}" in post.text.replace(",", "")
        assert (f"(1:{40 + day.day})" in post.text, "Bob" in post.text) == (True, True)
    made = world.sql("SELECT made_at FROM daily_posts ORDER BY id")[1:]
    hours = [datetime.fromtimestamp(at, ZoneInfo(zone)).hour for (at,) in made]
    assert [hour for hour in hours if hour != 2] == ([3] if first.month == 3 else [])


@pytest.mark.parametrize("how", ["clock", "zone", "clock and restart"])
async def test_a_day_that_has_closed_does_not_open_again(world, mod, ann, bob, how):
    await announce(mod, channel=world.channel)
    await win_daily(ann)
    await bob.slash("klondike daily")
    await wait_until(world, "01-02 02:05")
    if how == "zone":
        await world.restart(zone="America/Los_Angeles")
    else:
        await set_clock(world, mod, -3 * HOUR)
    if how == "clock and restart":
        await world.restart()
    assert (await todays_game(world.person("Cy"))).seat.day == date(2026, 1, 2)
    assert "Ranking for this deal had closed" in (await finish(bob, "klondike")).text
    await solve_daily(bob)
    assert world.sql("SELECT day FROM solved_daily_puzzles") == [("2026-01-02",)]
    await world.wait(36 * HOUR)
    assert days_posted(world) == ["01-01", "01-02", "01-03"]


async def test_going_back_over_midnight_gives_no_second_attempt_even_after_an_erasure(world, ann):
    await win_daily(ann)
    await wait_until(world, "01-02 00:30")
    await ann.slash("solitaire forget")
    await ann.press("Erase everything")
    await set_clock(world, ann, -HOUR)
    assert "You had your attempt" in (await ann.slash("klondike daily")).text


async def test_three_days_forward_and_back_stops_no_post_and_ends_no_streak(world, mod, ann):
    await announce(mod, channel=world.channel)
    await win_daily(ann)
    await wait_until(world, "01-02 12:00")
    await set_clock(world, mod, 3 * DAY)
    assert "1-day streak" in await streak_of(ann)
    await set_clock(world, mod, -3 * DAY)
    for _ in range(4):
        await win_daily(ann)
        await world.wait(DAY)
    assert days_posted(world) == ["01-01", "01-02", "01-03", "01-04", "01-05", "01-06"]
    assert len(public_posts(world)) == 6
    assert "4-day streak" in await streak_of(ann)
    assert await board(ann, "solitaire", period="all") == [
        f"🥇 Ann · {world.sql('SELECT sum(points) FROM results')[0][0]:,}"
    ]


async def test_a_day_that_a_new_zone_cuts_short_is_not_missed(world, ann):
    await win_daily(ann)
    await wait_until(world, "01-03 15:00")
    await world.restart(zone="Pacific/Auckland")
    await win_daily(ann)
    assert "2-day streak" in await streak_of(ann)


async def test_two_whole_days_still_end_a_streak(world, ann):
    await win_daily(ann)
    await wait_until(world, "01-04 00:01")
    assert "start a streak" in await streak_of(ann)


@pytest.mark.parametrize(("zone", "is_paid"), [("America/Sao_Paulo", True), ("Asia/Tokyo", False)])
async def test_a_daily_under_way_closes_with_its_day_in_the_new_zone(world, ann, zone, is_paid):
    await wait_until(world, "01-01 12:00")
    await ann.slash("klondike daily")
    await world.restart(zone=zone)
    await wait_until(world, "01-02 03:00" if is_paid else "01-01 18:00")
    await finish(ann, "klondike")
    assert world.sql("SELECT day, points > 0 FROM results") == [("2026-01-01", is_paid)]


async def test_a_reminder_comes_in_the_bots_evening(world, ann):
    await wait_until(world, "01-02 01:00")
    await world.restart(zone="America/Sao_Paulo")
    await ann.switch("Streak reminder")
    await win_daily(ann)
    await wait_until(world, "01-03 23:59")
    assert direct_messages(world, ann) == []
    await world.wait(2 * MINUTE)
    assert len(direct_messages(world, ann)) == 1


async def test_a_race_that_has_closed_stays_closed_when_the_clock_goes_back(world, ann, bob):
    race = await ann.slash("klondike race")
    await world.wait(31 * MINUTE)
    await set_clock(world, ann, -20 * MINUTE)
    assert "Join" not in race.enabled
    assert "Final standings" in (await bob.press("Standings", on=race)).text


async def test_honours_that_a_fast_clock_posted_early_are_true_once_the_month_ends(
    world, mod, ann, bob
):
    await wait_until(world, "01-29 12:00")
    await announce(mod, channel=world.channel)
    await win_daily(ann)
    await set_clock(world, mod, 3 * DAY)
    await set_clock(world, mod, -3 * DAY)
    for _ in range(2):
        await world.wait(DAY)
        await win_daily(bob)
    await world.wait(2 * DAY)
    (honours,) = [post.text for post in public_posts(world) if "Honours" in post.text]
    assert "Champion: **Bob**" in honours


async def test_a_clock_that_was_a_year_ahead_does_not_promise_a_streak_for_a_year(world, mod, ann):
    await win_daily(ann)
    await set_clock(world, mod, 365 * DAY)
    await set_clock(world, mod, -365 * DAY)
    await world.wait(DAY)
    moments = map(int, re.findall(r"<t:(\d+)", await streak_of(ann)))
    assert max(moments) < world.clock() + 3 * DAY
