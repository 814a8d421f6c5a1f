"""The demo's web page: simcord's preview, passed through, with a message box of our own.

simcord's box takes a command only by way of its pickers, and posts a typed one as chat.
"""

import secrets
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.resources import files

import aiohttp
from aiohttp import web
from yarl import URL

from bot.cli.demo.simulation import Simulation
from bot.model.refusal import Refusal

HOST = "127.0.0.1"
_OUR_FILES = {"demo.js": "text/javascript", "demo.css": "text/css"}
_OUR_TAGS = (
    b'<link rel="stylesheet" href="/demo.css"><script type="module" src="/demo.js"></script>'
)
_OF_ONE_CONNECTION = {"Content-Length", "Transfer-Encoding"}


def listen(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        raise Refusal(f"Port {port} is not free: choose another, or leave out --port.") from error


@asynccontextmanager
async def serving(simulation: Simulation, listener: socket.socket) -> AsyncIterator[str]:
    """Gives the page's address. Only someone who has its secret ending can play."""
    preview = URL(simulation.preview.url)
    async with aiohttp.ClientSession(preview.origin()) as session:
        page = _Page(simulation, session, preview.fragment)
        app = web.Application()
        app.router.add_get(r"/{name:demo\.(js|css)}", _our_file)
        app.router.add_post("/line", page.line)
        app.router.add_post("/api/action", page.action)
        app.router.add_route("*", "/{path:.*}", page.pass_on)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        await web.SockSite(runner, listener).start()
        try:
            yield str(preview.with_port(listener.getsockname()[1]))
        finally:
            await runner.cleanup()


class _Page:
    def __init__(self, simulation: Simulation, preview: aiohttp.ClientSession, secret: str) -> None:
        self._simulation, self._preview, self._secret = simulation, preview, secret

    async def line(self, request: web.Request) -> web.Response:
        self._check_secret(request)
        typed = await request.json()
        try:
            await self._simulation.run_line(typed["player"], typed["line"])
        except Refusal as refusal:
            return web.json_response({"problem": str(refusal)})
        return web.json_response({})

    async def action(self, request: web.Request) -> web.Response:
        self._check_secret(request)
        action = await request.json()
        async with self._simulation.turn():
            # simcord drops a click if anything in the channel has changed since the page last
            # looked. Discord does not.
            async with self._preview.get("/api/state", headers=_keys(request)) as state:
                action["published_revision"] = (await state.json()).get("publishedRevision")
            return await self._forward(request, action)

    async def pass_on(self, request: web.Request) -> web.Response:
        return await self._forward(request, await request.json() if request.body_exists else None)

    async def _forward(self, request: web.Request, body: object) -> web.Response:
        async with self._preview.request(
            request.method, request.rel_url, headers=_keys(request), json=body
        ) as answer:
            content = await answer.read()
        if request.path == "/":
            content = content.replace(b"</head>", _OUR_TAGS + b"</head>")
        headers = {k: v for k, v in answer.headers.items() if k not in _OF_ONE_CONNECTION}
        return web.Response(status=answer.status, body=content, headers=headers)

    def _check_secret(self, request: web.Request) -> None:
        given = request.headers.get("X-Simcord-Capability", "")
        if not (given.isascii() and secrets.compare_digest(given, self._secret)):
            raise web.HTTPUnauthorized


async def _our_file(request: web.Request) -> web.Response:
    name = request.match_info["name"]
    text = files("bot.cli.demo").joinpath(name).read_text(encoding="utf-8")
    return web.Response(text=text, content_type=_OUR_FILES[name])


def _keys(request: web.Request) -> dict[str, str]:
    return {k: v for k, v in request.headers.items() if k.lower().startswith("x-simcord-")}
