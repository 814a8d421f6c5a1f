from datetime import date

import pytest

from engine.scoring.streaks import DAY, streaks

START = date(2026, 1, 1)


def days_of(calendar):
    return [START + n * DAY for n, mark in enumerate(calendar) if mark == "W"]


@pytest.mark.parametrize(
    ("calendar", "length"),
    [
        ("WWW", 3),
        ("W.W", 2),
        ("W..W", 1),
        ("W.W.W.W", 4),
        ("WW..W.W", 2),
    ],
)
def test_one_missed_day_is_forgiven_and_two_in_a_row_end_it(calendar, length):
    assert streaks(days_of(calendar), lambda day: False)[-1].length == length
