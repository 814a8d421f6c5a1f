"""The stretches of time that a board covers."""

from datetime import date, timedelta
from enum import StrEnum


class Period(StrEnum):
    WEEK = "week"
    MONTH = "month"
    ALL = "all"

    def first_day(self, day: date) -> date:
        """Of the period that holds `day`."""
        monday = day - timedelta(days=day.weekday())
        return {Period.WEEK: monday, Period.MONTH: day.replace(day=1), Period.ALL: date.min}[self]

    def span(self, day: date) -> str:
        """Names the period that holds `day`. A save format."""
        return self.value if self is Period.ALL else f"{self} {self.first_day(day)}"
