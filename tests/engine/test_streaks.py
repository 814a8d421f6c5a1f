from datetime import date
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.streaks import DAY, streaks

START = date(2026, 1, 1)


def days_of(calendar):
    return [START + n * DAY for n, mark in enumerate(calendar) if mark == "W"]


@pytest.mark.parametrize(
    ("calendar", "length"),
    [
        ("WWW", 3),
        ("W.W", 2),
        ("W..W", 1),
        ("W.W.W", 1),
        ("W.WWWWW.W", 1),
        ("W.WWWWWW.W", 8),
        ("W.W.W.W", 2),
    ],
)
def test_one_missed_day_in_any_seven_is_forgiven_and_not_counted(calendar, length):
    assert streaks(days_of(calendar))[-1].length == length


@given(st.text("WW.", min_size=1, max_size=40).map(lambda calendar: f"W{calendar}W"))
def test_no_streak_spans_two_missed_days_within_a_week(calendar):
    days = days_of(calendar)
    latest = streaks(days)[-1]
    first = days[-latest.length]
    missed = [n for n, mark in enumerate(calendar) if mark == "." and START + n * DAY > first]
    assert all(later - earlier >= 7 for earlier, later in pairwise(missed))
    assert latest.after(latest.last_chance).length == latest.length + 1
    assert latest.after(latest.last_chance + DAY).length == 1
