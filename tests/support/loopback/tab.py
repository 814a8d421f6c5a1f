"""A browser's tab at the web table, as far as the bot can tell: a WebSocket and what it is sent."""

import asyncio
import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import aiohttp
from yarl import URL

from tests.support.loopback.payloads import Json


class Tab:
    def __init__(self, session: aiohttp.ClientSession, link: str, through: int = 0) -> None:
        """`through` is the bot's own port, where that is not the link's."""
        self._session, self.link = session, URL(link)
        self._base = self.link.with_fragment(None).with_port(through or self.link.port)
        self._headers = {"Origin": str(self.link.origin())}
        self.key = self.address = ""
        self.language = "en"
        self.view: Json = {}
        self.notice: list[Json] = []
        """What lies over the view."""
        self.received: list[str] = []
        self.number = 0

    async def open(self) -> Json:
        """Connect, or connect again. Gives the first view, or else the reason why not."""
        if self.link.fragment and not self.key:
            await self.post("sign-in", self.link.fragment)
        offers = ["spiderbot", f"language.{self.language}", f"address.{self.address}"]
        self.socket = await self._session.ws_connect(
            self._base / "line", protocols=offers, headers=self._with_cookie()
        )
        return await self.next("view", "end")

    async def post(self, step: str, body: str = "") -> int:
        """Sign in or out. Gives the status."""
        request = self._session.post(self._base / step, data=body, headers=self._with_cookie())
        async with request as response:
            if "spiderbot" in response.cookies:
                self.key = response.cookies["spiderbot"].value
            if response.status == 200:
                self.address = (await response.json())["address"]
            return response.status

    def _with_cookie(self) -> dict[str, str]:
        return self._headers | {"Cookie": f"spiderbot={self.key}"}

    async def next(self, *kinds: str) -> Json:
        async with asyncio.timeout(20):
            while True:
                self.received.append(await self.socket.receive_str())
                message: Json = json.loads(self.received[-1])
                self.address = message.get("address", self.address)
                self.number = message.get("number", self.number)
                if message["kind"] == "words":
                    self.language = message["words"]["language"]
                if message["kind"] == "view":
                    self.view, self.notice = message, []
                if message["kind"] == "notice":
                    self.notice = message["parts"]
                if message["kind"] in kinds:
                    return message

    async def answer(self) -> Json:
        kinds = "view", "notice", "refusal", "end"
        while not (message := await self.next(*kinds)).get("answers", True):
            pass
        return message

    async def send(self, kind: str, **fields: Any) -> None:
        """A browser drops what is sent on a closed line, and still reads what came before."""
        with suppress(aiohttp.ClientConnectionResetError):
            await self.socket.send_json({"kind": kind, "view": self.number} | fields)

    async def act(self, kind: str, **fields: Any) -> Json:
        await self.send(kind, **fields)
        return await self.answer()

    async def press(self, label: str, value: str = "", nth: int = 0) -> Json:
        return await self.act("press", label=label, value=value, nth=nth)

    async def go_home(self) -> Json:
        return await self.act("open", address="")

    def move_of(self, source: str, size: int, target: str) -> Json:
        card = self.view["table"]["piles"][source].split()[-size]
        return {"source": source, "size": size, "target": target, "card": card}

    @property
    def moves(self) -> list[Json]:
        """Each lift's best move, the best of them first."""
        lifts = (each.replace("/", "").split() for each in self.view["table"]["moves"] or ())
        return [self.move_of(source, int(size), target) for source, size, target, *_ in lifts]

    @property
    def controls(self) -> list[Json]:
        """The buttons and lists that can be pressed."""
        named = (each for each in _nodes(self._screen) if "label" in each)
        return [each for each in named if not each.get("disabled")]

    @property
    def labels(self) -> list[str]:
        """Those of the buttons that can be pressed."""
        return [each["label"] for each in self.controls if "options" not in each]

    @property
    def text(self) -> str:
        """A line for each line on the screen."""
        view, lines = self.view, []
        if "result" in view:
            lines.append(view["result"]["words"])
        for node in _nodes(self._screen):
            for name in ("headline", "lines", "account"):
                lines += map(words_of, node.get(name, ()))
        return "\n".join(lines)

    @property
    def _screen(self) -> list[Json]:
        """The view and its notice, with only the step of a study that is open."""
        study = self.view.get("study")
        view = self.view | {"study": study["steps"][study["shown"]]} if study else self.view
        return [view, *self.notice]


def _nodes(value: object) -> Iterator[Json]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from _nodes(each)


def words_of(node: Json) -> str:
    return "".join(map(words_of, node.get("children", ()))) or str(node.get("text", ""))
