"""Streaks: days with a win. One missed day is forgiven, and two in a row end a streak."""

from collections.abc import Callable, Iterable
from datetime import date, timedelta
from typing import NamedTuple

DAY = timedelta(days=1)


class Streak(NamedTuple):
    """A streak as it stands on a day with a win."""

    length: int
    """How many days of the streak had a win. A forgiven day is not counted."""
    last_day: date
    last_chance: date
    """The last day on which another win would continue the streak."""


def streaks(days: Iterable[date], is_excused: Callable[[date], bool]) -> list[Streak]:
    """Return the streak as it stood on each of `days`, the earliest first.

    `days` are the days with a win. A day for which `is_excused` is true does not count as missed.
    """

    def day_after(day: date) -> date:
        day += DAY
        while is_excused(day):
            day += DAY
        return day

    history: list[Streak] = []
    for day in sorted(set(days)):
        goes_on = history and day <= history[-1].last_chance
        length = history[-1].length + 1 if goes_on else 1
        history.append(Streak(length, day, last_chance=day_after(day_after(day))))
    return history
