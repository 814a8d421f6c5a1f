"""The HTTP API, with a network delay, a limited uplink, rate limits and faults on request."""

import asyncio
import json
import math
import re
import time
from collections.abc import MutableMapping
from typing import NamedTuple
from weakref import WeakValueDictionary

from aiohttp import web

from tests.support.loopback import payloads
from tests.support.loopback.channels import Channels
from tests.support.loopback.exchange import Exchange
from tests.support.loopback.faults import GIBBERISH, HANG_UP, Fault, Faults
from tests.support.loopback.limits import Limits
from tests.support.loopback.messages import Rejected, written
from tests.support.loopback.payloads import Json

NONCE_HOLDS = 120
TOKEN_LASTS = 15 * 60
_BURST = 64 << 10


class Change(NamedTuple):
    at: float
    message: str
    channel: str | None
    """None for an edit through an interaction's token, which no rate limit counts."""


class Api:
    def __init__(self, delay: float, channels: Channels) -> None:
        self.delay, self.channels, self.limits = delay, channels, Limits()
        self.uplink = math.inf
        """Bits a second that the bot can send, over all of its requests."""
        self._uplink_free_at = 0.0
        self.uploads_limited = False
        self.application: Json = dict(payloads.APPLICATION_INFO)
        self.user: Json = dict(payloads.BOT)
        self.edits = 0
        """Of the application and of the bot's user."""
        self.faults = Faults()
        self.nonces: dict[str, str] = {}
        self.unguarded: list[str] = []
        """The routes of requests that wrote a message, and did not say whom it may ping."""
        self.reads: list[str] = []
        """The routes of requests that asked for a message. The bot promises to make none."""
        self.exchanges: MutableMapping[str, Exchange] = WeakValueDictionary()
        """By their tokens. One that nobody holds is forgotten, as a load test makes millions."""
        self.commands: list[Json] = []
        self.syncs = 0
        self.connections_left = 1000
        self.posts: list[Json] = []
        """Messages that the bot sent to a channel of its own accord."""
        self.confirms_posts = asyncio.Event()
        """While this is clear, such a message is posted but its request gets no answer."""
        self.confirms_posts.set()
        self.public: dict[str, Json] = {}
        """By id, every message that a whole channel sees, as it now stands."""
        self.changes: list[Change] = []
        """Every later edit of those."""

    async def handle(self, request: web.Request) -> web.Response:
        route = f"{request.method} {request.path.removeprefix('/api')}"
        try:
            body, files = _read(await self._receive(request), request.content_type)
        except ConnectionError:  # The bot was killed half-way through its request.
            return web.Response(status=400)
        if route.startswith("GET") and "/messages" in route:
            self.reads.append(route)
        token = re.search(r"secret-(\d+)", route)
        exchange = self.exchanges.get(token[0]) if token else None
        if exchange:
            exchange.requests += 1
        await asyncio.sleep(self.delay)
        fault = self.faults.strike(route)
        if fault is None and not token:
            wait, is_global = self.limits.take(route)
            fault = Fault(route, 429, 0, wait, is_global) if wait else None
        elif fault and fault.is_global and not token:
            self.limits.block(fault.retry_after or 0)
        if fault and not fault.afterwards:
            return _suffer(fault, request)
        message = body.get("data") or body
        if "components" in message and "title" not in message and "allowed_mentions" not in message:
            self.unguarded.append(route)
        try:
            if files and self.uploads_limited:
                raise Rejected(403, 400001, "Access to file uploads has been limited")
            if token and payloads.now() - payloads.time_of(token[1]) > TOKEN_LASTS:
                raise Rejected(401, 50027, "Invalid Webhook Token")
            if token:
                response = _json(200, self._noted(route, _answer(exchange, route, body, files)))
            elif request.headers.get("Authorization") != f"Bot {payloads.TOKEN}":
                raise Rejected(401, 0, "401: Unauthorized")
            else:
                response = _json(200, self._serve(route, body, files, request))
                response.headers.update(self.limits.headers(route))
        except Rejected as rejection:
            response = _json(rejection.status, {"code": rejection.code, "message": str(rejection)})
        if route.startswith("POST") and route.endswith("/messages"):
            await self.confirms_posts.wait()
        return _suffer(fault, request) if fault else response

    async def _receive(self, request: web.Request) -> bytes:
        """Requests share the uplink a few packets at a time, as connections do."""
        data = await request.read()
        for start in range(0, len(data) if self.uplink < math.inf else 0, _BURST):
            bits, now = 8 * min(_BURST, len(data) - start), time.monotonic()
            self._uplink_free_at = max(self._uplink_free_at, now) + bits / self.uplink
            await asyncio.sleep(self._uplink_free_at - now)
        return data

    def _serve(self, route: str, body: Json, files: dict[str, int], request: web.Request) -> object:
        if route.endswith("/@me"):
            subject = self.user if route.endswith("/users/@me") else self.application
            if route.startswith("PATCH"):
                subject |= body
                self.edits += 1
            return subject
        if route == "GET /gateway/bot":
            limit = {"total": 1000, "remaining": self.connections_left, "reset_after": 7_200_000}
            limit["max_concurrency"] = 1
            return {
                "url": f"ws://{request.host}/gateway",
                "shards": 1,
                "session_start_limit": limit,
            }
        if route.endswith("/commands"):
            if route.startswith("PUT"):
                self._register(body["all"])
            return self.commands
        if route == "POST /users/@me/channels":
            person = payloads.user(int(body["recipient_id"]), "Player")
            return {"id": person["id"], "type": 1, "recipients": [person]}
        found = re.fullmatch(r"(\w+) /channels/(\d+)/messages(?:/(\d+))?", route)
        if found is None:
            raise Rejected(404, 0, f"The stand-in has no {route}")
        method, channel, message = found.groups()
        self.channels.check_view(int(channel))
        if method == "POST":
            return self._post(route, channel, body, files)
        if message not in self.public:
            raise Rejected(404, 10008, "Unknown Message")
        self.channels.check_edit(int(channel), uploads=bool(files))
        if method == "DELETE":
            return self._noted(route, self.public[message])
        return self._noted(route, written(self.public[message], body, files))

    def _post(self, route: str, channel: str, body: Json, files: dict[str, int]) -> Json:
        self.channels.check_post(int(channel), uploads=bool(files))
        earlier = self.nonces.get(body["nonce"]) if body.get("enforce_nonce") else None
        if earlier and payloads.now() - payloads.time_of(earlier) < NONCE_HOLDS:
            return self.public[earlier]
        self.posts.append(written(payloads.blank_message(channel, 0), body, files))
        self.nonces[body.get("nonce", "")] = self.posts[-1]["id"]
        return self._noted(route, self.posts[-1])

    def _noted(self, route: str, answer: Json) -> Json:
        message = answer.get("resource", {}).get("message", answer)
        if route.startswith("DELETE"):
            self.public.pop(message["id"], None)
        elif "channel_id" in message and not message["flags"] & payloads.EPHEMERAL:
            if message["id"] in self.public:
                channel = message["channel_id"] if "/channels/" in route else None
                self.changes.append(Change(time.monotonic(), message["id"], channel))
            self.public[message["id"]] = message
        return answer

    def _register(self, commands: list[Json]) -> None:
        if payloads.ENTRY_POINT in self.commands and all(each["type"] != 4 for each in commands):
            raise Rejected(400, 50240, "You cannot remove this app's Entry Point command")
        installs = {int(key) for key in self.application["integration_types_config"]}
        if any(set(each.get("integration_types") or ()) - installs for each in commands):
            raise Rejected(400, 50035, "Invalid Form Body: an integration type is not enabled")
        ids = {each["name"]: each["id"] for each in self.commands}
        ours = {"application_id": str(payloads.APPLICATION)}
        self.commands = [
            each | ours | {"id": ids.get(each["name"]) or payloads.snowflake()} for each in commands
        ]
        self.syncs += 1


def _answer(exchange: Exchange | None, route: str, body: Json, files: dict[str, int]) -> Json:
    if exchange and route.endswith("/callback"):
        return exchange.callback(body["type"], body.get("data") or {}, files)
    if exchange is None or exchange.acknowledged_after is None:
        raise Rejected(404, 10062, "Unknown interaction")
    message = route.rpartition("/")[2]
    if route.startswith("DELETE"):
        return exchange.delete(message)
    if route.startswith("PATCH") and message.isdigit():
        return exchange.edit_follow_up(message, body, files)
    if route.startswith("PATCH"):
        return exchange.edit(body, files)
    return exchange.follow_up(body, files)


def _read(data: bytes, content_type: str) -> tuple[Json, dict[str, int]]:
    """A request's JSON, and the sizes of its files."""
    if content_type != "multipart/form-data":
        body = json.loads(data or "{}")
        return {"all": body} if isinstance(body, list) else body, {}
    # aiohttp's own reader spools each file to disk, which would make the stand-in the bottleneck.
    body, files = {}, {}
    for part in data.split(data[: data.index(b"\r\n")])[1:-1]:
        headers, _, content = part.partition(b"\r\n\r\n")
        if name := re.search(rb'filename="(.*?)"', headers):
            files[name[1].decode()] = len(content)
        else:
            body = json.loads(content)
    return body, files


def _suffer(fault: Fault, request: web.Request) -> web.Response:
    if fault.status in (HANG_UP, GIBBERISH) and request.transport:
        request.transport.write(b"gibberish\r\n\r\n" * (fault.status == GIBBERISH))
        request.transport.close()
        return web.Response()
    body = {"code": fault.code, "message": "A fault", "retry_after": fault.retry_after}
    response = _json(fault.status, body | {"global": fault.is_global})
    if fault.retry_after is not None:
        response.headers["Via"] = "1.1 stand-in"  # discord.py retries a 429 only if it has this.
        response.headers["Retry-After"] = str(math.ceil(fault.retry_after))
        response.headers["X-RateLimit-Scope"] = "global" if fault.is_global else "user"
    return response


def _json(status: int, body: object) -> web.Response:
    # discord.py wants exactly this type, with no charset.
    headers = {"Content-Type": "application/json"}
    return web.Response(status=status, body=json.dumps(body).encode(), headers=headers)
