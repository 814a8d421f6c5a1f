"""Finding which of the simulator's messages have been sent, edited or deleted."""

from copy import deepcopy
from typing import NamedTuple

from simcord.backend import Backend
from simcord.backend.models import Message


class Changes(NamedTuple):
    written: list[Message]
    """The new and edited messages. Within a channel, they are in the order of sending."""
    deleted: list[int]


class Watcher:
    """Detects changes to the simulator's messages by comparing them with a snapshot.

    The simulator sends no event when a private message changes.
    """

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._seen: dict[int, Message] = {}

    def look(self) -> Changes:
        """Return the changes since the last call. On the first call, every message is new."""
        present: dict[int, Message] = {}
        for channel in self._backend.messages.values():
            present |= channel
        written = [deepcopy(each) for each in present.values() if each != self._seen.get(each.id)]
        deleted = [each for each in self._seen if each not in present]
        self._seen |= {each.id: each for each in written}
        for each in deleted:
            del self._seen[each]
        return Changes(written, deleted)
