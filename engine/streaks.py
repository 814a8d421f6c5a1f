"""Streaks: days in a row with a win, where one missed day in any seven is forgiven."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

DAY = timedelta(days=1)
FORGIVEN_EVERY = 7 * DAY


class Streak(NamedTuple):
    """A streak as it stands on a day with a win."""

    length: int
    """The days with a win. A forgiven day is not counted."""
    last_day: date
    forgiven: date = date.min
    """The latest day that was missed."""

    @property
    def last_chance(self) -> date:
        """The last day on which a win carries it on."""
        tomorrow = self.last_day + DAY
        return tomorrow + DAY if tomorrow - self.forgiven >= FORGIVEN_EVERY else tomorrow

    def after(self, day: date) -> "Streak":
        """The streak that stands after a win on a later day."""
        if day > self.last_chance:
            return Streak(1, day)
        missed = day - self.last_day > DAY
        return Streak(self.length + 1, day, day - DAY if missed else self.forgiven)


def streaks(days: Iterable[date]) -> list[Streak]:
    """The streak on each of the days with a win, the earliest first."""
    history: list[Streak] = []
    for day in sorted(set(days)):
        history.append(history[-1].after(day) if history else Streak(1, day))
    return history
