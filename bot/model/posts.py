"""Posts: the bot's messages that a whole channel sees, and the DMs that it sends unprompted."""

from datetime import timedelta
from enum import StrEnum
from hashlib import blake2b
from typing import NamedTuple

from bot.model.saved_game import SavedGame
from bot.model.subjects import OwnTable, SharedTable, Subject

MOST_POSTS = 5
PACE = timedelta(minutes=10)
"""The window of the rate limit: a member may make `MOST_POSTS` posts in a channel in this time."""

IN_A_DM = 0
"""The placeholder channel id of a post that is a DM, whose real id is unknown until it is sent."""


class Place(NamedTuple):
    """The Discord channel that a request comes from or a post goes to."""

    channel: int
    guild: int | None
    """The channel's server, or None unless the bot is a member of it.

    Without a server, the bot can write in a channel only in reply to a player's interaction.
    """
    is_dm_with_bot: bool = False
    """Whether the channel is a DM with the bot, where nobody else can watch or join."""


class Shards(NamedTuple):
    """The gateway shards that this process runs, out of the bot's `total`.

    Only the process that runs a server's shard knows that server's channels and permissions.
    """

    total: int
    held: list[int]

    def hold(self, guild: int) -> bool:
        """Whether a server is on one of this process's shards, by Discord's sharding formula."""
        return (guild >> 22) % self.total in self.held


class PostState(StrEnum):
    """The state of a post's Discord message. The values are stored, so they must not change."""

    PENDING = "pending"
    """Discord has not yet confirmed that the message was sent."""
    LIVE = "live"
    WITHDRAWN = "withdrawn"
    """The message is waiting to be deleted."""
    GONE = "gone"
    """The post has no message, and none will be sent."""


class Post(NamedTuple):
    id: int
    subject: Subject
    place: Place
    state: PostState
    message: int | None
    player: int | None
    """The player who asked for the post, or who receives the DM.

    None if the bot posted by itself, or the player has been erased.
    """
    language: str | None
    """The language that the player had when they made the post.

    It is used only outside a server.
    """
    posted_at: float
    version: int
    """A counter that rises whenever something that the post shows has changed."""
    tries: int
    """How many times the bot has tried to send or edit the message since it last succeeded."""
    refused: bool
    """Whether Discord refused the last try, as it does in an archived thread."""

    @property
    def is_dm(self) -> bool:
        return self.place.channel == IN_A_DM

    @property
    def may_have_been_sent(self) -> bool:
        """Whether a message may exist: its id is known, or an earlier try may have sent one."""
        return self.message is not None or self.tries > 1

    @property
    def nonce(self) -> str:
        """The idempotency key for sending this post.

        For a few minutes, Discord creates only one message for all requests with the same nonce.
        """
        # SQLite's RETURNING gives a whole second as an int, where SELECT gives a float.
        identity = repr((self.id, float(self.posted_at), self.place.channel))
        return blake2b(identity.encode(), digest_size=12).hexdigest()

    def link(self, server: int | None) -> str:
        return f"https://discord.com/channels/{server or '@me'}/{self.place.channel}/{self.message}"


def table_subject(saved: SavedGame) -> OwnTable | SharedTable:
    return SharedTable(saved.id) if saved.kind.anyone_moves else OwnTable(saved.id)
