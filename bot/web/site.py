"""The web table's addresses: its files, the WebSocket, and a way to tell that it is reached."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from aiohttp import hdrs, web
from yarl import URL

from bot.model.browser import AccessOf
from bot.model.refusal import NotSaved
from bot.runtime import metrics
from bot.runtime.admission import Admission
from bot.usecases.services import Services
from bot.web.files import read_files, read_pages
from bot.web.line import Line
from bot.web.watcher import watch
from bot.web.words import browsers_language
from engine.language import Language, Phrase, say, speaking

MOST_PAGES = 2000
MOST_OF_A_PLAYER = 10
LONGEST_MESSAGE = 32 << 10
HEARTBEAT = 30
"""Seconds. It finds pages that are gone, and keeps a proxy from closing an idle line."""
CROWDED = Phrase("Too many tables are open in browsers just now. I will keep trying.")

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


class Site:
    def __init__(
        self,
        services: Services,
        admission: Admission,
        access_of: AccessOf,
        on_entry: Callable[[web.Request], None] = lambda _: None,
        most_pages: int = MOST_PAGES,
    ) -> None:
        """`on_entry` is told of each connection that has shown a player's key."""
        self._services, self._admission, self._access_of = services, admission, access_of
        self._on_entry, self._most_pages = on_entry, most_pages
        self._url = URL(services.web_url or "")
        self._files, self._pages = read_files(), read_pages()
        self._lines: set[Line] = set()
        self.signature = secrets.token_hex(8)
        """What this process answers at `signature`. It opens nothing."""

    def application(self) -> web.Application:
        """It answers under any path, so a proxy may pass the address's own on or strip it."""
        app = web.Application()
        app.router.add_get("/{path:.*}", self._get)
        app.on_response_prepare.append(_add_headers)
        app.cleanup_ctx.append(self._watching)
        app.on_shutdown.append(self._close_lines)
        return app

    async def _get(self, request: web.Request) -> web.StreamResponse:
        name = request.path.rpartition("/")[2]
        if name == "line":
            return await self._open_line(request)
        if name == "signature":
            return web.Response(text=self.signature)
        if name in self._files:
            return self._files[name].response(request)
        language = _language_of(request)
        if not name:
            return self._pages[language].response(request)
        with speaking(language):
            advice = say("Open the whole link that Discord gave you.")
        raise web.HTTPNotFound(text=advice, headers={hdrs.VARY: hdrs.ACCEPT_LANGUAGE})

    async def _open_line(self, request: web.Request) -> web.WebSocketResponse:
        if request.headers.get(hdrs.ORIGIN) != str(self._url.origin()):
            raise web.HTTPForbidden(text=f"Only the page at {self._url} may connect.")
        socket = web.WebSocketResponse(
            compress=False,
            max_msg_size=LONGEST_MESSAGE,
            autoping=False,
            heartbeat=HEARTBEAT,
            timeout=1,
        )
        await socket.prepare(request)
        line = Line(self._services, socket, _language_of(request))
        try:
            page = await line.let_in(self._admission, self._access_of)
        except NotSaved as trouble:
            await line.end(trouble, for_good=False)
            return socket
        if page and self._is_crowded(page.visit.player.id):
            await line.end(CROWDED, for_good=False)
        elif page:
            self._on_entry(request)
            await self._keep(line)
        return socket

    def _is_crowded(self, player: int) -> bool:
        own = sum(line.page.visit.player.id == player for line in self._lines)
        return own >= MOST_OF_A_PLAYER or len(self._lines) >= self._most_pages

    async def _keep(self, line: Line) -> None:
        self._lines.add(line)
        try:
            with metrics.WEB_PAGES.track_inprogress():
                await line.run()
        finally:
            self._lines.remove(line)

    async def _watching(self, _: web.Application) -> AsyncIterator[None]:
        watcher = asyncio.create_task(watch(self._services, self._lines))
        yield
        watcher.cancel()
        with suppress(asyncio.CancelledError):
            await watcher

    async def _close_lines(self, _: web.Application) -> None:
        await asyncio.gather(*(line.close() for line in self._lines))


def _language_of(request: web.Request) -> Language:
    return browsers_language(request.headers.get(hdrs.ACCEPT_LANGUAGE, ""))


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    if not isinstance(response, web.WebSocketResponse):
        # So every request comes in by the door, which keeps strangers to a pace.
        response.force_close()
        response.headers[hdrs.CONNECTION] = "close"
