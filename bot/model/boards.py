"""The values that make up a server's leaderboards and a day's standings."""

from calendar import monthrange
from collections.abc import Sequence
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

from engine.games.catalog import Variant

DAILY_BOARD = "daily"
"""The key of the Daily Deal's board. Every other board's key is the key of its solitaire."""
BEST_A_DAY = 3
"""How many of a player's wins in one day count on each board."""


class RankKey(NamedTuple):
    """The sort key that ranks wins of the same deal.

    Fields compare in order, and lower is better.
    """

    helped: bool
    """Whether the player took help, which ranks the win behind all wins without help.

    Only wins from before 0.3.0 can have had help and be ranked. This field keeps their places.
    """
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
    """A win's status on the boards of one server."""

    guild: int
    added: dict[str, int]
    """The points that the win added to its player's total when it was won, by the board's key."""
    void: bool
    barred: bool
    gone: bool

    @property
    def is_shown(self) -> bool:
        return not (self.void or self.barred or self.gone)


class Standing(NamedTuple):
    place: int
    """The player's place, from 1. Players with equal points share a place."""
    player: int
    name: str
    points: int


class Finisher(NamedTuple):
    place: int
    name: str
    key: RankKey
    player: int


class DailyStatus(StrEnum):
    """The status of a player who has opened a daily deal."""

    WON = "won"
    LOST = "lost"
    """The player resigned, or had not won when the ranking closed."""
    PLAYING = "playing"
    HELPED = "helped"


class Entrant(NamedTuple):
    """A player who is named in a list of those who played a daily."""

    player: int
    name: str
    progress: int | None = None
    """For a lost deal, the player's furthest progress out of 100, if that is known."""


class Group(NamedTuple):
    size: int = 0
    first_few: tuple[Entrant, ...] = ()
    """The few players of the group who are shown by name. `size` counts all of them."""


class Rank(NamedTuple):
    place: int
    of: int


class Period(StrEnum):
    WEEK = "week"
    MONTH = "month"
    ALL = "all"

    def first_day(self, day: date) -> date:
        """Return the first day of the period that includes `day`: `date.min` for all time."""
        monday = day - timedelta(days=day.weekday())
        return {Period.WEEK: monday, Period.MONTH: day.replace(day=1), Period.ALL: date.min}[self]

    def last_day(self, day: date) -> date:
        sunday = day + timedelta(days=6 - day.weekday())
        _, days = monthrange(day.year, day.month)
        ends = {Period.WEEK: sunday, Period.MONTH: day.replace(day=days), Period.ALL: date.max}
        return ends[self]

    def span(self, day: date) -> str:
        """Return the key of the period that includes `day`, such as `week 2024-01-01`.

        The keys are stored, so their format must not change.
        """
        return self.value if self is Period.ALL else f"{self} {self.first_day(day)}"


def places(figures: Sequence[object], first: int = 1, skipped: int = 0) -> list[int]:
    """Return the place of each row, given the rows' sorted scores. Equal scores share a place.

    For a later page, which may begin within a tie, `first` is the place of its first row and
    `skipped` is the number of rows before the page.
    """
    ranked: list[int] = []
    for row, figure in enumerate(figures):
        if not row:
            ranked.append(first)
        else:
            ranked.append(ranked[-1] if figure == figures[row - 1] else skipped + row + 1)
    return ranked
