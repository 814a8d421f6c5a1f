"""A message that a whole channel sees, and what it is about."""

from datetime import timedelta
from enum import StrEnum
from typing import NamedTuple

MOST_POSTS = 5
PACE = timedelta(minutes=10)
"""A member may make `MOST_POSTS` posts in one channel within this time."""


class Topic(StrEnum):
    """The values are a save format."""

    TABLE = "table"
    RACE = "race"
    RACE_WINNER = "race-winner"
    REPLAY = "replay"
    DAILY_RESULT = "daily-result"
    DAILY_POST = "daily-post"
    DAILY_PUZZLE = "daily-puzzle"
    HELLO = "hello"
    FIGURES = "figures"


class Subject(NamedTuple):
    """A channel gets one post on each subject. Only a table may be posted again."""

    topic: Topic
    key: str


A_TABLE = Subject(Topic.TABLE, "")
"""A message about a table shows one game after another, and gets its key from what it shows."""


class Place(NamedTuple):
    channel: int
    guild: int | None
    """The server, if the bot is a member of it."""
    reachable: bool = True
    """Whether the bot can write there by itself, and not only in answer to an interaction."""


class LivePost(NamedTuple):
    """A post that has fallen behind what it shows."""

    id: int
    subject: Subject
    place: Place
    message: int
    version: int
    edit_after: float
    failures: int
