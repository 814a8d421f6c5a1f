"""The web table's listener, which accepts connections and throttles unauthenticated ones.

It shares the event loop with Discord, and even refusing a connection takes time. So it accepts one
connection at a time. The rest wait in the operating system's backlog, where they cost the bot
nothing.
"""

import asyncio
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import cast

from aiohttp import web

GAP = 0.005
"""The least time between accepting two connections, in seconds."""
COST_OF_READING = 20
"""For each second spent reading unauthenticated data, the listener pauses for this many."""
MOST_UNAUTHENTICATED = 100
"""The most connections that have not shown a player's key. A new one evicts the oldest."""
UNAUTHENTICATED_SECONDS = 10
UNAUTHENTICATED_BYTES = 16 << 10
PLAYERS_BYTES_A_SECOND = 64 << 10
LONGEST_STALL = 10
"""Seconds for which a client may read nothing that it is sent, before it is disconnected."""


class Listener:
    def __init__(self, server_socket: socket.socket) -> None:
        self._server_socket = server_socket
        self.unauthenticated: dict[_Connection, None] = {}
        self.reading = 0.0
        """Seconds spent reading unauthenticated data, for which the listener has yet to pause."""

    async def accept_forever(self, handler: Callable[[], asyncio.Protocol]) -> None:
        """Accept connections at a limited rate until cancelled. `handler` makes each protocol."""
        loop = asyncio.get_running_loop()
        self._server_socket.setblocking(False)
        while True:
            # A connection may be gone already, or the process out of files for a moment.
            with suppress(OSError):
                accepted, _ = await loop.sock_accept(self._server_socket)
                await loop.connect_accepted_socket(lambda: _Connection(self, handler()), accepted)
            await asyncio.sleep(GAP)
            while self.reading > GAP / COST_OF_READING:
                pause, self.reading = COST_OF_READING * self.reading, 0
                await asyncio.sleep(pause)

    def mark_authenticated(self, request: web.Request) -> None:
        """Exempt this request's connection from the limits on unauthenticated connections."""
        if request.transport:
            self.unauthenticated.pop(cast(_Connection, request.transport.get_protocol()), None)

    def enter(self, connection: "_Connection") -> None:
        if len(self.unauthenticated) >= MOST_UNAUTHENTICATED:
            self._evict(next(iter(self.unauthenticated)))
        self.unauthenticated[connection] = None
        asyncio.get_running_loop().call_later(UNAUTHENTICATED_SECONDS, self._evict, connection)

    def _evict(self, connection: "_Connection") -> None:
        if connection in self.unauthenticated:
            del self.unauthenticated[connection]
            connection.transport.abort()


class _Connection(asyncio.Protocol):
    """A wrapper round aiohttp's protocol that drops a client which sends too much or stalls."""

    def __init__(self, listener: Listener, inner: asyncio.Protocol) -> None:
        self._listener, self._inner = listener, inner
        self._bytes, self._second = 0, 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        # Closing waits for every unsent byte, so even a few must count as a stall.
        self.transport.set_write_buffer_limits(0)
        self._listener.enter(self)
        self._inner.connection_made(transport)

    def data_received(self, data: bytes) -> None:
        is_unauthenticated, began = self in self._listener.unauthenticated, time.monotonic()
        if not is_unauthenticated and int(began) != self._second:
            self._bytes, self._second = 0, int(began)
        self._bytes += len(data)
        if self._bytes > (UNAUTHENTICATED_BYTES if is_unauthenticated else PLAYERS_BYTES_A_SECOND):
            self.transport.abort()
        else:
            self._inner.data_received(data)
        if is_unauthenticated:
            self._listener.reading += time.monotonic() - began

    def eof_received(self) -> bool | None:
        return self._inner.eof_received()

    def connection_lost(self, error: Exception | None) -> None:
        self._listener.unauthenticated.pop(self, None)
        self._inner.connection_lost(error)

    def pause_writing(self) -> None:
        self._stall = asyncio.get_running_loop().call_later(LONGEST_STALL, self.transport.abort)
        self._inner.pause_writing()

    def resume_writing(self) -> None:
        self._stall.cancel()
        self._inner.resume_writing()
