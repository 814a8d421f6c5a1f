"""Channels and threads, and what the bot may do in each."""

from dataclasses import dataclass

from tests.support.loopback import payloads
from tests.support.loopback.messages import Rejected
from tests.support.loopback.payloads import ATTACH, SEND, SEND_IN_THREADS, VIEW, Json

THREAD = payloads.CHANNELS + 1
"""The number of each server's one thread, which is in its first channel."""


@dataclass
class Channel:
    guild: int
    number: int
    denied: int = 0
    """Permissions, as bits. They are not for a thread, which has those of its channel."""
    archived: bool = False
    locked: bool = False

    @property
    def id(self) -> int:
        return self.guild + self.number

    @property
    def is_thread(self) -> bool:
        return self.number == THREAD

    def payload(self) -> Json:
        plain = payloads.channel(self.guild, self.number)
        if self.is_thread:
            parent = self.guild + 1
            return payloads.as_thread(plain, parent, archived=self.archived, locked=self.locked)
        overwrite = {"id": str(self.guild), "type": 0, "allow": "0", "deny": str(self.denied)}
        return plain | {"permission_overwrites": [overwrite]}


class Channels(dict[int, Channel]):
    """By id. Any other id is a DM's, where everything is allowed."""

    def __init__(self) -> None:
        numbers = range(1, THREAD + 1)
        every = [Channel(guild, number) for guild in payloads.GUILDS for number in numbers]
        super().__init__({each.id: each for each in every})

    def server(self, guild: int) -> Json:
        """The gateway leaves out a thread that is archived."""
        known = [each for each in self.values() if each.guild == guild and not each.archived]
        channels = [each.payload() for each in known if not each.is_thread]
        threads = [each.payload() for each in known if each.is_thread]
        return payloads.server(guild, channels, threads)

    def denies(self, channel: int, permission: int) -> bool:
        found = self.get(channel)
        if found and found.is_thread:
            found = self[found.guild + 1]
        return bool(found and found.denied & permission)

    def check_view(self, channel: int) -> None:
        if self.denies(channel, VIEW):
            raise Rejected(403, 50001, "Missing Access")

    def check_edit(self, channel: int, *, uploads: bool) -> None:
        self._check_upload(channel, uploads)
        if channel in self and self[channel].archived:
            raise Rejected(400, 50083, "Thread is archived")

    def check_post(self, channel: int, *, uploads: bool) -> None:
        """A post opens an archived thread again."""
        self._check_upload(channel, uploads)
        if (found := self.get(channel)) is None:
            return
        if self.denies(channel, SEND_IN_THREADS if found.is_thread else SEND):
            raise Rejected(403, 50013, "Missing Permissions")
        if found.locked:
            raise Rejected(403, 160005, "Thread is locked")
        found.archived = False

    def _check_upload(self, channel: int, uploads: bool) -> None:
        if uploads and self.denies(channel, ATTACH):
            raise Rejected(403, 50013, "Missing Permissions")
