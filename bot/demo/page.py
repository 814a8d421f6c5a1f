"""The demo's HTTP server: its page, the bot's attachments, and each tab's WebSocket."""

import mimetypes
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import simcord
from aiohttp import web
from simcord.backend.cdn import CDN_BASE
from yarl import URL

from bot.demo.address import TABLE
from bot.demo.feed import Feed
from bot.demo.locales import best_locale
from bot.demo.simulation import Simulation
from bot.web.files import STATIC as TABLES_STATIC
from bot.web.files import TYPES
from bot.web.site import Site

STATIC = Path(__file__).parent / "static"
FONT = Path(simcord.__file__).parent / "preview/static/fonts/noto-sans-latin-v2.015.ttf"
"""A bundled font, so that text and rows of buttons wrap alike on every machine."""
SHARED = ("elements.js", "storage.js", "times.js")
"""Scripts of the web table that this page uses too."""
WRONG_ADDRESS = "Open the whole address that `spiderbot demo` printed."

_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:",
    # The URL holds the secret, and following a link must not reveal it.
    "Referrer-Policy": "no-referrer",
}


@asynccontextmanager
async def serving(
    simulation: Simulation, listener: socket.socket, address: str
) -> AsyncIterator[None]:
    root, site = URL(address).path, _Pages(simulation)
    app = web.Application()
    app.router.add_get(root + "feed", site.feed)
    app.router.add_get(root + "files/{path:.+}", site.sent_file)
    app.router.add_get(root + "font.ttf", _font)
    app.router.add_get(root + r"{name:(\w+\.\w+)?}", _static_file)
    table = Site(simulation.services, simulation.admission, simulation.look_ups)
    app.add_subapp(TABLE, table.application())
    app.router.add_get("/{anything:.*}", _wrong_address)
    app.on_shutdown.append(site.close_feeds)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    await web.SockSite(runner, listener).start()
    try:
        yield
    finally:
        await runner.cleanup()


class _Pages:
    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self._sockets: set[web.WebSocketResponse] = set()

    async def feed(self, request: web.Request) -> web.WebSocketResponse:
        # Compressing a large frame takes a thread, and a later frame could overtake it.
        websocket = web.WebSocketResponse(compress=False, timeout=1)
        await websocket.prepare(request)
        self._sockets.add(websocket)
        try:
            locale = best_locale(request.query.getall("language", ()))
            await Feed(self._simulation, websocket).run(locale)
        finally:
            self._sockets.remove(websocket)
        return websocket

    async def close_feeds(self, _: web.Application) -> None:
        for websocket in list(self._sockets):
            await websocket.close()

    async def sent_file(self, request: web.Request) -> web.Response:
        path = request.match_info["path"]
        data = self._simulation.env.backend.cdn.get(f"{CDN_BASE}/{path}")
        if data is None:
            raise web.HTTPNotFound
        headers = _HEADERS | {"Cache-Control": "private, max-age=86400"}
        return web.Response(body=data, content_type=mimetypes.guess_type(path)[0], headers=headers)


async def _static_file(request: web.Request) -> web.FileResponse:
    name = request.match_info["name"] or "index.html"
    file = (TABLES_STATIC if name in SHARED else STATIC) / name
    if file.suffix not in TYPES:
        raise web.HTTPNotFound
    return web.FileResponse(file, headers=_HEADERS | {"Content-Type": TYPES[file.suffix]})


async def _font(_: web.Request) -> web.FileResponse:
    return web.FileResponse(FONT)


async def _wrong_address(_: web.Request) -> web.Response:
    raise web.HTTPNotFound(text=WRONG_ADDRESS)
