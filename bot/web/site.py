"""The web table's HTTP routes: the page and its files, signing in and out, and the WebSocket."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from aiohttp import hdrs, web
from yarl import URL

from bot.model.refusal import NotSaved
from bot.runtime import metrics
from bot.runtime.admission import Admission
from bot.screens.browser import back_to
from bot.usecases import browser
from bot.usecases.services import Services
from bot.web.addresses import HOME, Address, Addresses
from bot.web.connection import SIGNED_OUT, Connection
from bot.web.files import Files
from bot.web.page import Host, LookUps, Page
from bot.web.watcher import watch
from bot.web.words import browsers_language
from engine.language import Language, Phrase, language_for, say, speaking

MOST_PAGES = 2000
MOST_OF_A_PLAYER = 10
LONGEST_MESSAGE = 32 << 10
HEARTBEAT = 30
"""Seconds between WebSocket pings, which detect dead pages and stop a proxy timing out."""
COOKIE = "spiderbot"
COOKIE_LASTS = 400 * 24 * 3600
"""The cookie's lifetime in seconds: the most that browsers allow. The bot expires unused keys."""
PROTOCOL = "spiderbot"
CROWDED = Phrase("Too many tables are open in browsers just now. I will keep trying.")
_HEADERS = {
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
        look_ups: LookUps,
        on_authenticated: Callable[[web.Request], None] = lambda _: None,
        most_pages: int = MOST_PAGES,
    ) -> None:
        """Set up the site. `on_authenticated` is called for each WebSocket that is let in."""
        self._services, self._admission, self._look_ups = services, admission, look_ups
        self._on_authenticated, self._most_pages = on_authenticated, most_pages
        self._url, self._files = URL(services.web_url or ""), Files()
        self._connections: set[Connection] = set()
        self.signature = secrets.token_hex(8)
        """A random, public value served at `/signature`, to test that a URL leads here."""

    def application(self) -> web.Application:
        """Build the aiohttp application.

        It routes by the last part of the path, so a proxy may keep or strip any prefix.
        """
        app = web.Application()
        app.router.add_get("/{path:.*}", self._get)
        app.router.add_post("/{path:.*}", self._post)
        app.on_response_prepare.append(self._add_headers)
        app.cleanup_ctx.append(self._running)
        app.on_shutdown.append(self._close_connections)
        return app

    async def _get(self, request: web.Request) -> web.StreamResponse:
        name, language = request.path.rpartition("/")[2], _language_of(request)
        if name == "line":
            return await self._connect(request)
        if name == "signature":
            return web.Response(text=self.signature)
        if file := self._files.get(name, language):
            return file.response(request)
        with speaking(language):
            advice = say("Open the whole link that Discord gave you.")
        raise web.HTTPNotFound(text=advice, headers={hdrs.VARY: hdrs.ACCEPT_LANGUAGE})

    async def _post(self, request: web.Request) -> web.Response:
        self._check_origin(request)
        steps = {"sign-in": self._sign_in, "sign-out": self._sign_out}
        if (step := steps.get(request.path.rpartition("/")[2])) is None:
            raise web.HTTPNotFound
        try:
            return await step(request)
        except NotSaved:
            raise web.HTTPServiceUnavailable from None

    async def _sign_in(self, request: web.Request) -> web.Response:
        """Exchange the link's secret, in the request's body, for a key, and set it as a cookie."""
        link = (await request.read()).decode(errors="replace")
        given = await browser.sign_in(self._services, link, _offers(request).get("cookie", ""))
        if given is None:
            raise web.HTTPGone
        address = Address(back_to(given.opens)) if given.opens else HOME
        written = self._host.addresses.write(address, given.player)
        # The page holds the key too until it is closed, for a browser that refuses cookies.
        response = web.json_response({"address": written, "key": given.secret})
        self._set_cookie(response, given.secret, COOKIE_LASTS)
        return response

    async def _sign_out(self, request: web.Request) -> web.Response:
        """Revoke the browser's key and clear its cookie. Without a cookie, the key is the body."""
        held = (await request.read()).decode(errors="replace")
        await browser.sign_out(self._services, _offers(request).get("cookie") or held)
        response = web.Response(status=204)
        self._set_cookie(response, "", 0)
        return response

    async def _connect(self, request: web.Request) -> web.WebSocketResponse:
        self._check_origin(request)
        offers = _offers(request)
        secret = offers.get("cookie") or offers.get("key", "")
        socket = web.WebSocketResponse(
            protocols=[PROTOCOL],
            compress=False,
            max_msg_size=LONGEST_MESSAGE,
            autoping=False,
            heartbeat=HEARTBEAT,
            timeout=1,
        )
        try:
            visit = await browser.visit(self._services, secret, None)
        except NotSaved:
            raise web.HTTPServiceUnavailable from None
        if visit:
            self._set_cookie(socket, secret, COOKIE_LASTS)
        await socket.prepare(request)
        connection = Connection(socket, language_for(offers.get("language")))
        if offers.get("version", self._files.version) != self._files.version:
            await connection.send({"kind": "outdated"})
            await connection.close()
        elif visit is None:
            await connection.end(SIGNED_OUT, for_good=True)
        elif self._is_crowded(visit.player.id):
            await connection.end(CROWDED, for_good=False)
        else:
            self._on_authenticated(request)
            connection.page = Page(self._host, connection, secret, visit, offers.get("address", ""))
            await self._keep(connection)
        return socket

    def _check_origin(self, request: web.Request) -> None:
        """Reject a request from any other origin, so that no other site can use the cookie."""
        if request.headers.get(hdrs.ORIGIN) != str(self._url.origin()):
            raise web.HTTPForbidden(text=f"Only the page at {self._url} may connect.")

    def _set_cookie(self, response: web.StreamResponse, secret: str, seconds: int) -> None:
        response.set_cookie(
            COOKIE,
            secret,
            max_age=seconds,
            path=self._url.raw_path,
            secure=self._url.scheme == "https",
            httponly=True,
            samesite="Strict",
        )

    def _is_crowded(self, player: int) -> bool:
        own = sum(each.page.visit.player.id == player for each in self._connections)
        return own >= MOST_OF_A_PLAYER or len(self._connections) >= self._most_pages

    async def _keep(self, connection: Connection) -> None:
        self._connections.add(connection)
        try:
            with metrics.WEB_PAGES.track_inprogress():
                await connection.run()
        finally:
            self._connections.remove(connection)

    async def _running(self, _: web.Application) -> AsyncIterator[None]:
        addresses = Addresses(await browser.signing_secret(self._services))
        self._host = Host(self._services, self._admission, self._look_ups, addresses)
        watcher = asyncio.create_task(watch(self._services, self._connections))
        yield
        watcher.cancel()
        with suppress(asyncio.CancelledError):
            await watcher

    async def _close_connections(self, _: web.Application) -> None:
        await asyncio.gather(*(each.close() for each in self._connections))

    async def _add_headers(self, _: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(_HEADERS | {"Content-Security-Policy": self._files.policy})
        if not isinstance(response, web.WebSocketResponse):
            # Every request then needs a new connection, and the listener rate-limits those.
            response.force_close()
            response.headers[hdrs.CONNECTION] = "close"


def _offers(request: web.Request) -> dict[str, str]:
    """Return the values that a page sent on connecting, by name, with its key under "cookie".

    The page sends them as WebSocket subprotocols, such as `language.fr`. A first message would cost
    another round trip, and some tunnels drop a WebSocket's query string.
    """
    protocols = request.headers.get(hdrs.SEC_WEBSOCKET_PROTOCOL, "").split(",")
    pairs = (protocol.strip().partition(".") for protocol in protocols)
    offers = {name: value for name, _, value in pairs} | {"cookie": request.cookies.get(COOKIE, "")}
    return {name: value for name, value in offers.items() if value.isascii()}


def _language_of(request: web.Request) -> Language:
    return browsers_language(request.headers.get(hdrs.ACCEPT_LANGUAGE, ""))
