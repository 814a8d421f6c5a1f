"""A post: a message that a whole channel sees, or a DM that the bot sends by itself."""

from datetime import timedelta
from enum import StrEnum
from hashlib import blake2b
from typing import NamedTuple

from bot.model.saved_game import SavedGame
from bot.model.subjects import OwnTable, SharedTable, Subject

MOST_POSTS = 5
PACE = timedelta(minutes=10)
"""A member may make `MOST_POSTS` posts in one channel within this time."""

IN_A_DM = 0
"""In place of a channel's id, which Discord gives only when the DM is opened."""


class Place(NamedTuple):
    channel: int
    guild: int | None
    """The server, if the bot is a member. Elsewhere it can write only in answer to a player."""
    is_alone: bool = False
    """It is a DM with the bot, where nobody else can watch or join."""


class Shards(NamedTuple):
    """The shards that a process holds. Only it knows their servers' channels and permissions."""

    total: int
    held: list[int]

    def hold(self, guild: int) -> bool:
        """Discord's rule for which shard a server is on."""
        return (guild >> 22) % self.total in self.held


class PostState(StrEnum):
    """The values are a save format."""

    PENDING = "pending"
    """Discord has not yet said that it made the message."""
    LIVE = "live"
    WITHDRAWN = "withdrawn"
    """Its message is to be deleted."""
    GONE = "gone"
    """It has no message, and is to get none."""


class Post(NamedTuple):
    id: int
    subject: Subject
    place: Place
    state: PostState
    message: int | None
    player: int | None
    """Who asked for it, unless the bot did or they have been erased."""
    language: str | None
    """Outside a server, the language that its player had when they posted it."""
    posted_at: float
    version: int
    """It rises whenever something that the post shows has changed."""
    tries: int
    """How often the bot has tried to bring it up to date, since that last worked."""
    refused: bool
    """Discord refused the last try, as it does in an archived thread."""

    @property
    def is_dm(self) -> bool:
        return self.place.channel == IN_A_DM

    @property
    def may_be_there(self) -> bool:
        """Whether it has a message, or an earlier try may have made one."""
        return self.message is not None or self.tries > 1

    @property
    def nonce(self) -> str:
        """For a few minutes, Discord makes only one message of all requests that have this."""
        # SQLite's RETURNING gives a whole second as an int, where SELECT gives a float.
        identity = repr((self.id, float(self.posted_at), self.place.channel))
        return blake2b(identity.encode(), digest_size=12).hexdigest()

    def link(self, server: int | None) -> str:
        return f"https://discord.com/channels/{server or '@me'}/{self.place.channel}/{self.message}"


def table_subject(saved: SavedGame) -> OwnTable | SharedTable:
    return SharedTable(saved.id) if saved.kind.anyone_moves else OwnTable(saved.id)
