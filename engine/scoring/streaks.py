"""Streaks: days with a win. One missed day is forgiven, and two in a row end a streak."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

DAY = timedelta(days=1)


class Streak(NamedTuple):
    """A streak as it stands on a day with a win."""

    length: int
    """The days with a win. A forgiven day is not counted."""
    last_day: date

    @property
    def last_chance(self) -> date:
        """The last day on which a win carries it on."""
        return self.last_day + 2 * DAY


def streaks(days: Iterable[date]) -> list[Streak]:
    """The streak on each of the days with a win, the earliest first."""
    history: list[Streak] = []
    for day in sorted(set(days)):
        goes_on = history and day <= history[-1].last_chance
        history.append(Streak(history[-1].length + 1 if goes_on else 1, day))
    return history
