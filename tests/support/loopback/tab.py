"""A browser's tab at the web table, as far as the bot can tell: a WebSocket and what it is sent."""

import asyncio
import json
from contextlib import suppress
from typing import Any

import aiohttp
from yarl import URL

from tests.support.loopback.payloads import Json


class Tab:
    def __init__(self, session: aiohttp.ClientSession, link: str, through: int = 0) -> None:
        """`through` is the bot's own port, where that is not the link's."""
        self._session, self.link = session, URL(link)
        self._address = self.link.with_fragment(None).with_port(through or self.link.port) / "line"
        self.key = ""
        self.language = "en"
        self.view: Json = {}
        self.received: list[str] = []
        self.number = 0

    async def open(self) -> Json:
        """Connect, or connect again. Gives the first view, or else the reason why not."""
        self.socket = await self._session.ws_connect(self._address, origin=str(self.link.origin()))
        hello = {"link": self.link.fragment, "key": self.key, "language": self.language}
        await self.socket.send_json({"kind": "hello"} | hello)
        return await self.next("view", "end")

    async def next(self, *kinds: str) -> Json:
        async with asyncio.timeout(20):
            while True:
                self.received.append(await self.socket.receive_str())
                message: Json = json.loads(self.received[-1])
                self.key = message.get("key", self.key)
                self.number = message.get("number", self.number)
                if message["kind"] == "words":
                    self.language = message["words"]["language"]
                if message["kind"] == "view":
                    self.view = message
                if message["kind"] in kinds:
                    return message

    async def answer(self) -> Json:
        while not (message := await self.next("view", "refusal", "end")).get("answers", True):
            pass
        return message

    async def send(self, kind: str, **fields: Any) -> None:
        """A browser drops what is sent on a closed line, and still reads what came before."""
        with suppress(aiohttp.ClientConnectionResetError):
            await self.socket.send_json({"kind": kind, "view": self.number} | fields)

    async def act(self, kind: str, **fields: Any) -> Json:
        await self.send(kind, **fields)
        return await self.answer()

    async def press(self, label: str, value: str = "") -> Json:
        return await self.act("press", label=label, value=value)

    def move_of(self, source: str, size: int, target: str) -> Json:
        card = self.view["table"]["piles"][source].split()[-size]
        return {"source": source, "size": size, "target": target, "card": card}

    @property
    def moves(self) -> list[Json]:
        """Each lift's best move, the best of them first."""
        lifts = (each.replace("/", "").split() for each in self.view["table"]["moves"] or ())
        return [self.move_of(source, int(size), target) for source, size, target, *_ in lifts]

    @property
    def labels(self) -> list[str]:
        """Of the buttons that can be pressed."""
        parts = self.view["above"] + self.view["below"]
        buttons = (button for part in parts for button in part.get("buttons", ()))
        return [button["label"] for button in buttons if not button.get("disabled")]

    @property
    def text(self) -> str:
        parts = self.view["above"] + self.view["below"]
        return "\n".join(_words(line) for part in parts for line in part.get("lines", ()))


def _words(node: Json) -> str:
    return "".join(map(_words, node.get("children", ()))) or str(node.get("text", ""))
