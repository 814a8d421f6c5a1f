"""The gateway: a WebSocket for each shard, down which interactions are sent."""

import asyncio
import itertools
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.support.loopback import payloads
from tests.support.loopback.channels import Channel, Channels
from tests.support.loopback.payloads import Json

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11
REQUEST_MEMBERS = 8


class Gateway:
    def __init__(self, channels: Channels) -> None:
        self._channels = channels
        self.sockets: dict[int, web.WebSocketResponse] = {}
        self.shard_count = 1
        self.resumes = 0
        self.reachable = asyncio.Event()
        self.reachable.set()
        self._sequence = itertools.count(1)

    async def connect(self, request: web.Request) -> web.StreamResponse:
        await self.reachable.wait()
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
        async for frame in socket:
            if frame.type is WSMsgType.TEXT:
                await self._heard(socket, frame.json(), request.host)
        self.sockets = {shard: each for shard, each in self.sockets.items() if each is not socket}
        return socket

    async def send(self, guild: int, event: str, data: Json) -> None:
        """An event for a shard that is not connected is lost."""
        socket = self.sockets.get(payloads.shard_of(guild, self.shard_count))
        if socket is not None:
            await self._dispatch(socket, event, data)

    async def tell_of(self, channel: Channel) -> None:
        """The channel or thread has changed."""
        event = "THREAD_UPDATE" if channel.is_thread else "CHANNEL_UPDATE"
        await self.send(channel.guild, event, channel.payload())

    async def drop(self, code: int) -> None:
        sockets, self.sockets = self.sockets, {}
        for socket in sockets.values():
            await socket.close(code=code)

    async def _heard(self, socket: web.WebSocketResponse, frame: Json, address: str) -> None:
        if frame["op"] == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK})
        elif frame["op"] == REQUEST_MEMBERS:
            await self._dispatch(socket, "GUILD_MEMBERS_CHUNK", payloads.members(frame["d"]))
        elif frame["op"] == RESUME:
            await self._dispatch(socket, "RESUMED", {})
            self.resumes += 1
            self.sockets[int(frame["d"]["session_id"])] = socket
        elif frame["op"] == IDENTIFY:
            shard, self.shard_count = frame["d"]["shard"]
            guilds = [g for g in payloads.GUILDS if payloads.shard_of(g, self.shard_count) == shard]
            ready = {
                "user": payloads.BOT,
                "session_id": str(shard),
                "shard": [shard, self.shard_count],
                "resume_gateway_url": f"ws://{address}/gateway",
                "guilds": [{"id": str(guild), "unavailable": True} for guild in guilds],
            }
            await self._dispatch(socket, "READY", ready)
            for guild in guilds:
                await self._dispatch(socket, "GUILD_CREATE", self._channels.server(guild))
            self.sockets[shard] = socket

    async def _dispatch(self, socket: web.WebSocketResponse, event: str, data: Json) -> None:
        with suppress(ConnectionError):
            await socket.send_json(
                {"op": DISPATCH, "t": event, "s": next(self._sequence), "d": data}
            )
