from datetime import UTC, datetime, timedelta
from itertools import pairwise, product

import pytest

from bot.model.daily_post import DailyPost, Schedule
from bot.model.days import Calendar

IN_UTC = Calendar()


def at(text):
    return datetime.fromisoformat(f"2026-{text}Z").timestamp()


def post(schedule, made_at):
    return DailyPost(1, 1, 1, made_at, 0, schedule.day_of_post(IN_UTC, made_at))


@pytest.mark.parametrize(
    ("schedule", "last", "following"),
    [
        (Schedule(), "01-01 10:00", "01-02 02:00"),
        (Schedule(zone="Asia/Tokyo"), "01-01 20:00", "01-02 02:00"),
        (Schedule(9, "UTC+05:45"), "01-01 03:15", "01-02 03:15"),
        (Schedule(9, "Europe/Berlin"), "03-28 08:00", "03-29 07:00"),
        (Schedule(9, "Europe/Berlin"), "10-24 07:00", "10-25 08:00"),
        # Berlin has no 02:00 on 29 March, and two on 25 October.
        (Schedule(2, "Europe/Berlin"), "03-28 01:00", "03-29 01:00"),
        (Schedule(2, "Europe/Berlin"), "10-25 00:00", "10-26 01:00"),
        # Both of these are on 8 March in UTC.
        (Schedule(19, "America/New_York"), "03-08 00:00", "03-08 23:00"),
    ],
)
def test_the_next_post_is_at_the_hour_on_the_servers_next_day(schedule, last, following):
    assert schedule.next_post(IN_UTC, post(schedule, at(last)), now=at(last)) == at(following)


def test_a_missed_post_is_made_late_but_never_before_its_hour():
    schedule = Schedule(9, "America/Los_Angeles")
    last = post(schedule, at("01-01 17:00"))
    assert schedule.next_post(IN_UTC, last, now=at("01-06 04:00")) == at("01-05 17:00")
    assert schedule.next_post(IN_UTC, last, now=at("01-06 11:00")) == at("01-06 17:00")


@pytest.mark.parametrize("zone", ["America/New_York", "Europe/London", "Australia/Sydney"])
@pytest.mark.parametrize("hour", [0, 10, 19])
def test_each_day_of_a_year_has_its_results_in_one_post(zone, hour):
    schedule = Schedule(hour, zone)
    start = datetime(2026, 1, 1, tzinfo=UTC).timestamp()
    days = [
        schedule.day_of_post(IN_UTC, schedule.on_day_of(IN_UTC, start, later))
        for later in range(365)
    ]
    assert {later - earlier for earlier, later in pairwise(days)} == {timedelta(days=1)}


def test_no_change_of_hour_or_zone_leaves_a_day_without_its_results():
    zones = ["Pacific/Honolulu", "America/New_York", "UTC", "Pacific/Auckland"]
    schedules = [Schedule(hour, zone) for hour in (0, 9, 18, 20, 23) for zone in zones]
    for old, new in product(schedules, repeat=2):
        last = post(old, old.on_day_of(IN_UTC, at("07-01 12:00")))
        for hours_later in range(0, 24, 3):
            now, posts = last.made_at + 3600 * hours_later, [last]
            for _ in range(3):
                now = max(now, new.after(IN_UTC, posts[-1].made_at, posts[-1].day))
                posts.append(post(new, now))
            steps = [(later.day - earlier.day).days for earlier, later in pairwise(posts)]
            assert (max(steps), steps[-1]) == (1, 1), (old, new, hours_later)


@pytest.mark.parametrize("bots_zone", ["America/New_York", "America/Santiago", "Asia/Kolkata"])
@pytest.mark.parametrize("zone", [None, "UTC", "Europe/London"])
@pytest.mark.parametrize("hour", [None, 0, 4, 23])
def test_in_any_zone_of_the_bots_each_day_of_a_year_gets_one_post(bots_zone, zone, hour):
    calendar, schedule = Calendar(bots_zone), Schedule(hour, zone)
    now, days = schedule.on_day_of(calendar, at("01-01 12:00")), []
    for _ in range(365):
        days.append(schedule.day_of_post(calendar, now))
        now = max(now, schedule.after(calendar, now, days[-1]))
    assert {later - earlier for earlier, later in pairwise(days)} == {timedelta(days=1)}
