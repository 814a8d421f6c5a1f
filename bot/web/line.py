"""The WebSocket of one page: letting it in, and then passing it what there is to do, in order."""

import asyncio
import json
from enum import Enum, auto

from aiohttp import WSMsgType, web

from bot.model.browser import AccessOf, State
from bot.model.refusal import Refusal
from bot.runtime.admission import Admission
from bot.screens.races import Rival, rivals
from bot.usecases import browser
from bot.usecases.races import Standings
from bot.usecases.services import Services
from bot.web.markup import Json
from bot.web.messages import Hello, Message, Ping, read_message
from bot.web.page import UNREADABLE, NoLongerValid, Page, ShutOut
from bot.web.views import describe_rivals
from bot.web.words import page_words
from engine.language import Language, Phrase, language_for, speaking

MOST_WAITING = 32
"""Messages that a page has sent and that have no answer yet."""

DEAD_LINK = Phrase(
    "This link does not work any more. For a new one, press Open in browser under your table in "
    "Discord. /solitaire play there has your games."
)
SHUT_OUT = Phrase("This table is in a channel that you cannot use just now, so you cannot play it.")
TOO_MUCH = Phrase("That was too much at once, so the rest of it changed nothing.")


class _Job(Enum):
    CATCH_UP = auto()
    SHOW_RIVALS = auto()


class Line:
    def __init__(
        self, services: Services, socket: web.WebSocketResponse, language: Language
    ) -> None:
        self._services, self._socket = services, socket
        self._language = language
        """Of the words that the page has."""
        self._jobs: asyncio.Queue[Message | _Job | None] = asyncio.Queue()
        self._is_busy = True
        self._rivals: list[Rival] = []
        self._is_race_closed = False

    async def let_in(self, admission: Admission, access_of: AccessOf) -> Page | None:
        """The first message must be a hello with a key, or with a link that gets one."""
        frame = await self._socket.receive()
        hello = read_message(frame.data) if frame.type is WSMsgType.TEXT else None
        if not isinstance(hello, Hello):
            await self.end(UNREADABLE, for_good=False)
            return None
        self._language = language_for(hello.language)
        secret, visit = hello.key, await browser.visit(self._services, hello.key)
        if visit is None and (given := await browser.open_link(self._services, hello.link)):
            await self._send({"kind": "key", "key": given})
            secret, visit = given, await browser.visit(self._services, given)
        if visit is None:
            await self.end(DEAD_LINK, for_good=True)
            return None
        await self._speak(visit.language)
        self.page = Page(
            self._services, admission, access_of, secret, visit, self._send, self._speak
        )
        return self.page

    async def run(self) -> None:
        """Until either side closes it. An act that has begun is finished, and the rest dropped."""
        working = asyncio.create_task(self._work())
        try:
            await self._read()
        finally:
            self._jobs.put_nowait(None)
            await working

    def notice(self, state: State | None) -> None:
        """How the page's game stands in the database. None if its key no longer holds."""
        if not self._is_busy and state != self.page.state:
            self._is_busy = True
            self._jobs.put_nowait(_Job.CATCH_UP)

    def show_race(self, standings: Standings | None) -> None:
        with speaking(self._language):
            latest = rivals(standings, self.page.visit.player.id) if standings else []
        is_closed = bool(standings and standings.closed)
        if (latest, is_closed) != (self._rivals, self._is_race_closed):
            self._rivals, self._is_race_closed = latest, is_closed
            self._jobs.put_nowait(_Job.SHOW_RIVALS)

    async def end(self, problem: Phrase | Refusal, *, for_good: bool) -> None:
        with speaking(self._language):
            said = str(problem)
        await self._send({"kind": "end", "problem": said, "forGood": for_good})
        await self._socket.close()

    async def close(self) -> None:
        await self._socket.close()

    async def _read(self) -> None:
        async for frame in self._socket:
            if frame.type is WSMsgType.PING:
                await self._socket.pong(frame.data)
            elif self._jobs.qsize() >= MOST_WAITING:
                await self.end(TOO_MUCH, for_good=False)
            elif frame.type is not WSMsgType.PONG:
                message = read_message(frame.data) if frame.type is WSMsgType.TEXT else None
                # A ping does not queue, or a long search would look like a dead connection.
                if isinstance(message, Ping):
                    await self._send({"kind": "pong"})
                else:
                    self._jobs.put_nowait(message)

    async def _work(self) -> None:
        try:
            await self.page.show_as_it_stands()
            while True:
                self._is_busy = not self._jobs.empty()
                job = await self._jobs.get()
                if self._socket.closed:
                    return
                self._is_busy = True
                await self._do(job)
        except NoLongerValid:
            await self.end(DEAD_LINK, for_good=True)
        except ShutOut:
            await self.end(SHUT_OUT, for_good=True)
        except Refusal as trouble:
            await self.end(trouble, for_good=False)
        finally:
            await self._socket.close()

    async def _do(self, job: Message | _Job | None) -> None:
        if job is _Job.SHOW_RIVALS:
            await self._send(describe_rivals(self._rivals))
            await self.page.refresh_standings()
        elif job is _Job.CATCH_UP:
            await self.page.catch_up()
        else:
            await self.page.answer(job)

    async def _speak(self, language: Language) -> None:
        """The page's own words are large, so they go only to a page that lacks them."""
        if language is not self._language:
            self._language = language
            with speaking(language):
                words = page_words()
            await self._send({"kind": "words", "words": words})

    async def _send(self, message: Json) -> None:
        text = json.dumps(message, ensure_ascii=False, separators=(",", ":"))
        try:
            await self._socket.send_str(text)
        except ConnectionError:
            await self._socket.close(drain=False)
