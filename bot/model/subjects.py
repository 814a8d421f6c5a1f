"""The kinds of post. A subject is what one post is about, such as race 12.

A new kind needs a class here, and a drawing function that is decorated with `@draws`.
"""

from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum, auto
from typing import Any, ClassVar, dataclass_transform

from pydantic import TypeAdapter

from bot.model.boards import Period

POST_KINDS: dict[str, type["Subject"]] = {}

HOUR, DAY, WEEK = timedelta(hours=1), timedelta(days=1), timedelta(weeks=1)


class Owner(Enum):
    """Whom a post belongs to, which decides its fate when a player is barred or erased."""

    CHANNEL = auto()
    """The post is redrawn when a player whom it names is renamed, hidden, barred or erased."""
    PLAYER = auto()
    """The post is about one player only. It is deleted if they are barred, leave or are erased."""


@dataclass_transform(frozen_default=True)
class Subject:
    """The base class for what a post is about. Each subclass is one kind of post.

    A subclass declares the fields that identify its subject, and becomes a frozen dataclass. Its
    `kind` and its fields are stored, so they must not change. `news_for` is how long the bot keeps
    trying to send such a post before giving up.
    """

    kind: ClassVar[str]
    owner: ClassVar[Owner]
    news_for: ClassVar[timedelta]
    _json: ClassVar[TypeAdapter[Any]]

    def __init_subclass__(cls, kind: str, owner: Owner, news_for: timedelta) -> None:
        if POST_KINDS.setdefault(kind, cls) is not cls:
            raise TypeError(f"Two posts have the kind {kind!r}")
        cls.kind, cls.owner, cls.news_for = kind, owner, news_for
        cls._json = TypeAdapter(dataclass(frozen=True)(cls))

    @property
    def key(self) -> str:
        return self._json.dump_json(self).decode()


def read_subject(kind: str, key: str) -> Subject:
    subject: Subject = POST_KINDS[kind]._json.validate_json(key)
    return subject


class OwnTable(Subject, kind="own-table", owner=Owner.PLAYER, news_for=HOUR):
    game: int


class SharedTable(Subject, kind="shared-table", owner=Owner.CHANNEL, news_for=HOUR):
    game: int


class MovedTable(Subject, kind="moved-table", owner=Owner.CHANNEL, news_for=HOUR):
    """The subject of a table's old post, once the table is posted again in the same channel."""

    game: int


class RacePost(Subject, kind="race", owner=Owner.CHANNEL, news_for=HOUR):
    race: int


class RaceWinner(Subject, kind="race-winner", owner=Owner.CHANNEL, news_for=DAY):
    race: int


class DaysPost(Subject, kind="daily-post", owner=Owner.CHANNEL, news_for=DAY):
    daily_post: int


class MonthsHonours(Subject, kind="honours", owner=Owner.CHANNEL, news_for=WEEK):
    guild: int
    month: date


class Hello(Subject, kind="hello", owner=Owner.CHANNEL, news_for=DAY):
    pass


class SharedBoard(Subject, kind="board", owner=Owner.CHANNEL, news_for=HOUR):
    board: str
    period: Period
    first_day: date
    digest: str
    """A hash of the board's figures, so that the board can be shared again once they have changed.
    """


class SharedStats(Subject, kind="stats", owner=Owner.PLAYER, news_for=HOUR):
    solitaire: str
    digest: str


class SharedBadges(Subject, kind="badges", owner=Owner.PLAYER, news_for=HOUR):
    digest: str


class SharedReplay(Subject, kind="replay", owner=Owner.PLAYER, news_for=HOUR):
    game: int


class SharedDaily(Subject, kind="daily-result", owner=Owner.PLAYER, news_for=HOUR):
    game: int


class SharedPuzzle(Subject, kind="daily-puzzle", owner=Owner.PLAYER, news_for=HOUR):
    day: date
    puzzle: int


class StreakReminder(Subject, kind="reminder", owner=Owner.PLAYER, news_for=DAY):
    day: date


class DailyPostStopped(Subject, kind="daily-post-stopped", owner=Owner.PLAYER, news_for=DAY):
    trouble: str
    server_name: str
