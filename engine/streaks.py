"""Consecutive days with a Daily Deal won."""

from collections.abc import Iterable
from datetime import date, timedelta

DAY = timedelta(days=1)


def streaks(days: Iterable[date]) -> dict[date, int]:
    """For each of the days, the length of the streak that ends on it."""
    lengths: dict[date, int] = {}
    for day in sorted(days):
        lengths[day] = lengths.get(day - DAY, 0) + 1
    return lengths
