"""What stands on a server's boards, and in a day's standings."""

from calendar import monthrange
from collections.abc import Sequence
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

from engine.games.catalog import Variant

DAILY_BOARD = "daily"
"""The Daily Deal's board. Each other board has its solitaire's key."""
BEST_A_DAY = 3


class RankKey(NamedTuple):
    """Lower is better, field by field."""

    helped: bool
    """Only a win from before 0.3.0 can have had help and still be ranked."""
    seconds: int
    moves: int


class Win(NamedTuple):
    game: int
    variant: Variant
    daily: bool
    day: date
    helped: bool
    seconds: int
    moves: int
    points: int


class Solve(NamedTuple):
    """A Daily Puzzle that was solved."""

    day: date
    tries: int
    points: int


class Entry(NamedTuple):
    """A win as it stands in one server."""

    guild: int
    added: dict[str, int]
    """By board, what it added to its player's total when it was won."""
    void: bool
    barred: bool
    gone: bool

    @property
    def is_shown(self) -> bool:
        return not (self.void or self.barred or self.gone)


class Standing(NamedTuple):
    place: int
    """Equal figures share a place."""
    player: int
    name: str
    points: int


class Finisher(NamedTuple):
    place: int
    name: str
    key: RankKey
    player: int


class Doing(StrEnum):
    """How it stands with someone who has opened a day's deal."""

    WON = "won"
    LOST = "lost"
    """They resigned, or had not won when ranking closed."""
    PLAYING = "playing"
    HELPED = "helped"


class Entrant(NamedTuple):
    """Someone in a list of those who have played."""

    player: int
    name: str
    progress: int | None = None
    """How far they came in a deal that they lost, out of 100, if that is known."""


class Group(NamedTuple):
    size: int = 0
    first_few: tuple[Entrant, ...] = ()
    """Those who are the first to be named."""


class Rank(NamedTuple):
    place: int
    of: int


class Period(StrEnum):
    WEEK = "week"
    MONTH = "month"
    ALL = "all"

    def first_day(self, day: date) -> date:
        """Of the period that holds `day`."""
        monday = day - timedelta(days=day.weekday())
        return {Period.WEEK: monday, Period.MONTH: day.replace(day=1), Period.ALL: date.min}[self]

    def last_day(self, day: date) -> date:
        sunday = day + timedelta(days=6 - day.weekday())
        _, days = monthrange(day.year, day.month)
        ends = {Period.WEEK: sunday, Period.MONTH: day.replace(day=days), Period.ALL: date.max}
        return ends[self]

    def span(self, day: date) -> str:
        """Names the period that holds `day`. A save format."""
        return self.value if self is Period.ALL else f"{self} {self.first_day(day)}"


def places(figures: Sequence[object], first: int = 1, skipped: int = 0) -> list[int]:
    """The places of rows that are in order. Rows with equal figures share a place.

    A page may begin within a tie, so it gives its `first` place and the rows `skipped` before it.
    """
    ranked: list[int] = []
    for row, figure in enumerate(figures):
        if not row:
            ranked.append(first)
        else:
            ranked.append(ranked[-1] if figure == figures[row - 1] else skipped + row + 1)
    return ranked
