"""One page's WebSocket, and the queue that handles its messages and updates in order."""

import asyncio
import json
from datetime import date
from enum import Enum, auto

from aiohttp import WSMsgType, web

from bot.model.browser import PageState
from bot.model.refusal import Refusal
from bot.screens.races import Rival, rivals
from bot.usecases.races import Standings
from bot.web.markup import Json
from bot.web.messages import Message, Ping, read_message
from bot.web.page import Page, SignedOut
from bot.web.views import describe_rivals
from bot.web.words import page_words
from engine.language import Language, Phrase, speaking

MOST_WAITING = 32
"""The most unanswered messages from one page. Any more close the connection."""

SIGNED_OUT = Phrase(
    "This browser is not signed in. In Discord, type /solitaire play and press Play in browser."
)
TOO_MUCH = Phrase("That was too much at once, so the rest of it changed nothing.")


class _Job(Enum):
    CATCH_UP = auto()
    SHOW_RIVALS = auto()


class Connection:
    page: Page
    """The page that this connection serves. It is set once the browser is authenticated."""

    def __init__(self, socket: web.WebSocketResponse, language: Language) -> None:
        """Wrap a page's WebSocket. `language` is the language of the words that the page has."""
        self._socket, self._language = socket, language
        self._jobs: asyncio.Queue[Message | _Job | None] = asyncio.Queue()
        self._is_busy = True
        self._rivals: list[Rival] = []
        self._is_race_closed = False

    async def run(self) -> None:
        """Serve the page until either side closes the WebSocket.

        An act that has begun is then finished, and those still queued are dropped.
        """
        working = asyncio.create_task(self._work())
        try:
            await self._read()
        finally:
            self._jobs.put_nowait(None)
            await working
            await self.page.close()

    def notice(self, state: PageState | None, today: date) -> None:
        """Enqueue a redraw if the page is idle and out of date with the stored `state`.

        `state` is None if the browser's key has expired or been revoked.
        """
        if not self._is_busy and self.page.is_behind(state, today):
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
        await self.send({"kind": "end", "problem": said, "forGood": for_good})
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
                # A ping skips the queue, or a long search would look like a dead connection.
                if isinstance(message, Ping):
                    await self.send({"kind": "pong"})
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
        except SignedOut:
            await self.end(SIGNED_OUT, for_good=True)
        except Refusal as trouble:
            await self.end(trouble, for_good=False)
        finally:
            await self._socket.close()

    async def _do(self, job: Message | _Job | None) -> None:
        if job is _Job.SHOW_RIVALS:
            await self.send(describe_rivals(self._rivals))
            await self.page.refresh_standings()
        elif job is _Job.CATCH_UP:
            await self.page.catch_up()
        else:
            await self.page.answer(job)

    async def speak(self, language: Language) -> None:
        """Send the page its interface texts in `language`, unless it already has them."""
        if language is not self._language:
            self._language = language
            with speaking(language):
                words = page_words()
            await self.send({"kind": "words", "words": words})

    async def send(self, message: Json) -> None:
        text = json.dumps(message, ensure_ascii=False, separators=(",", ":"))
        try:
            await self._socket.send_str(text)
        except ConnectionError:
            await self._socket.close(drain=False)
