"""A message that a whole channel sees, or that the bot sends unasked, and what it is about."""

from datetime import timedelta
from enum import StrEnum
from hashlib import blake2b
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
    """Its key is the day, and then the id of its player's puzzle."""
    HONOURS = "honours"
    """Its key is the first day of its month, and then its server."""
    HELLO = "hello"
    FIGURES = "figures"
    """A player's stats or badges."""
    BOARD = "board"
    MOVED_TABLE = "moved-table"
    """A table that has been posted again further down."""
    OLD = "old"
    """No longer kept up to date. It is taken down if someone whom it names is erased."""
    REMINDER = "reminder"
    DAILY_POST_STOPPED = "daily-post-stopped"


SHARES = (Topic.REPLAY, Topic.DAILY_RESULT, Topic.DAILY_PUZZLE, Topic.FIGURES)
"""A player's own doings, as they stood. Such a post is never changed, but it can be taken down."""
OF_A_GAME = (Topic.REPLAY, Topic.DAILY_RESULT)
"""These have a finished game's id as their key."""
DMS = (Topic.REMINDER, Topic.DAILY_POST_STOPPED)
"""These go to the player who asked for them, and are forgotten once they have."""
UNASKED = (Topic.DAILY_POST, Topic.HONOURS, Topic.RACE_WINNER, Topic.HELLO, *DMS)
"""The bot sends these by itself. Every other post is the answer to an interaction."""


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


IN_A_DM = 0
"""In place of a channel's id, which Discord gives only when the DM is opened."""


class Shards(NamedTuple):
    """Those that a process holds. Only it knows the channels and permissions of their servers."""

    total: int
    held: list[int]

    def hold(self, guild: int) -> bool:
        """Discord's rule for which shard a server is on."""
        return (guild >> 22) % self.total in self.held


class LivePost(NamedTuple):
    """A post that is still to be made, or has fallen behind what it shows."""

    id: int
    subject: Subject
    place: Place
    message: int | None
    player: int | None
    """Who asked for it, unless the bot did or they have been erased."""
    version: int
    edit_after: float
    failures: int
    refused: bool
    posted_at: float
    doubted_at: float | None
    """When a request began that may have made its message."""

    @property
    def nonce(self) -> str:
        """For a few minutes, Discord makes only one message of all requests that have this."""
        # SQLite's RETURNING gives a whole second as an int, where SELECT gives a float.
        identity = repr((self.id, float(self.posted_at), self.place.channel))
        return blake2b(identity.encode(), digest_size=12).hexdigest()

    @property
    def mark(self) -> int:
        """A component id by which to know the message in a channel. Discord's own are small."""
        return int(f"1{self.nonce[:7]}", 16)


class StoredPost(NamedTuple):
    message: int | None
    """None until it is known to have been made, and again once it has been deleted."""
    doubted_at: float | None
    place: Place

    @property
    def is_coming(self) -> bool:
        return self.message is None and self.place.reachable

    def link(self, server: int | None) -> str:
        return f"https://discord.com/channels/{server or '@me'}/{self.place.channel}/{self.message}"
