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
    """A player's stats or badges."""
    BOARD = "board"
    MOVED_TABLE = "moved-table"
    """A table that has been posted again further down."""


SHARES = (Topic.REPLAY, Topic.DAILY_RESULT, Topic.DAILY_PUZZLE, Topic.FIGURES)
"""A player's own doings, as they stood. Such a post is never changed, but it can be taken down."""
OF_A_GAME = (Topic.REPLAY, Topic.DAILY_RESULT)
"""These have a finished game's id as their key."""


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
    is_alone: bool = False
    """It is a DM with the bot, where nobody else can watch or join."""


class LivePost(NamedTuple):
    """A post that has fallen behind what it shows."""

    id: int
    subject: Subject
    place: Place
    message: int
    player: int | None
    """Who asked for it, unless the bot did or they have been erased."""
    version: int
    edit_after: float
    failures: int


class StoredPost(NamedTuple):
    message: int | None
    """Unknown while it is being sent, and if the bot was killed just then."""
    posted_at: float
    place: Place

    def link(self, server: int | None) -> str:
        return f"https://discord.com/channels/{server or '@me'}/{self.place.channel}/{self.message}"
