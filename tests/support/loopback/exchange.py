"""One interaction, and all that the bot sends in answer to it."""

import asyncio
import time
from collections.abc import Mapping

from simcord.components import validate_modal

from tests.support.loopback import payloads
from tests.support.loopback.messages import Rejected, text_of, written
from tests.support.loopback.payloads import EPHEMERAL, Json

DEADLINE = 3
MESSAGE, THINKING, UPDATE_LATER, UPDATE, MODAL = 4, 5, 6, 7, 9
PROGRESS = "⏳"


class Exchange:
    def __init__(self, interaction: Json) -> None:
        self.interaction = interaction
        self.sent_at = time.monotonic()
        self.acknowledged_after: float | None = None
        self.answered_after: float | None = None
        """Until the player saw an answer. After a deferral that is the later of the two."""
        self.requests = 0
        self.message: Json | None = None
        """The last message that the bot wrote, other than a note of progress."""
        self.messages: dict[str, Json] = {}
        """By id, every message that it made or edited and has not deleted."""
        self.progress_after: float | None = None
        """Until the player saw that an answer was coming."""
        self.is_source_deleted = False
        self.is_forced_private = False
        """As for an app installed to a member who lacks Use External Apps."""
        self._original: Json | None = interaction.get("message")
        self._answered = asyncio.Event()

    @property
    def text(self) -> str:
        return text_of(self.message) if self.message else ""

    async def wait(self) -> None:
        """Until the answer comes, or can no longer come."""
        for seconds in (DEADLINE, 60):
            try:
                async with asyncio.timeout(seconds):
                    await self._answered.wait()
            except TimeoutError:
                if self.acknowledged_after is None:
                    return

    def callback(self, kind: int, body: Json, files: Mapping[str, int]) -> Json:
        if self.acknowledged_after is not None:
            raise Rejected(400, 40060, "Interaction has already been acknowledged.")
        if time.monotonic() - self.sent_at > DEADLINE:
            raise Rejected(404, 10062, "Unknown interaction")
        resource: Json = {"type": kind}
        if kind in (MESSAGE, THINKING):
            self._original = self._blank(body)
        if kind == THINKING:
            self.progress_after = time.monotonic() - self.sent_at
        if kind in (MESSAGE, UPDATE):
            resource["message"] = self.edit(body, files)
        elif kind == MODAL:
            validate_modal(body)
            self._shown(None)
        self.acknowledged_after = time.monotonic() - self.sent_at
        about = {"id": self.interaction["id"], "type": self.interaction["type"]}
        return {"interaction": about, "resource": resource}

    def edit(self, body: Json, files: Mapping[str, int]) -> Json:
        is_source = self._original is self.interaction.get("message")
        if self._original is None or (is_source and self.is_source_deleted):
            raise Rejected(404, 10008, "Unknown Message")
        self._original = self._write(self._original, body, files)
        return self._original

    def follow_up(self, body: Json, files: Mapping[str, int]) -> Json:
        return self._write(self._blank(body), body, files)

    def edit_follow_up(self, number: str, body: Json, files: Mapping[str, int]) -> Json:
        if number not in self.messages:
            raise Rejected(404, 10008, "Unknown Message")
        return self._write(self.messages[number], body, files)

    def delete(self, number: str) -> Json:
        if self._original and not number.isdigit():
            number = self._original["id"]
        return self.messages.pop(number)

    def _write(self, before: Json, body: Json, files: Mapping[str, int]) -> Json:
        message = self.messages[before["id"]] = written(before, body, files)
        if text_of(message).startswith(PROGRESS):
            self.progress_after = time.monotonic() - self.sent_at
        elif message is not before:
            self._shown(message)
        return message

    def _blank(self, body: Json) -> Json:
        flags = EPHEMERAL if self.is_forced_private else body.get("flags") or 0
        return payloads.blank_message(self.interaction["channel"]["id"], flags)

    def _shown(self, message: Json | None) -> None:
        self.message, self.answered_after = message, time.monotonic() - self.sent_at
        self._answered.set()
