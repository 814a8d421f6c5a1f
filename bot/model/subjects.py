"""The kinds of post. A subject is what one post is about, such as race 12.

A new kind needs a class here and a function that `@draws` it.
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
    CHANNEL = auto()
    """The post is drawn again when someone whom it names is renamed, hidden, barred or erased."""
    PLAYER = auto()
    """The post shows its player alone. It is deleted if they are barred, leave or are erased."""


@dataclass_transform(frozen_default=True)
class Subject:
    """A subclass lists the fields of its key, and becomes a frozen dataclass.

    Its `kind` and its fields are a save format. `news_for` is how long the bot goes on trying to
    send it.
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
    """What a table's post turns into when the table is posted again further down."""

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
    """Of its figures, so that it can be shared again once they have changed."""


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
