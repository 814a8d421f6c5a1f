"""The web table's port, with a server behind it that only writes."""

import asyncio
import socket

from bot.web import listener


async def test_a_connection_that_stops_reading_is_closed(monkeypatch):
    monkeypatch.setattr(listener, "LONGEST_STALL", 0.05)
    monkeypatch.setattr(listener, "UNAUTHENTICATED_SECONDS", 3600)
    lost = asyncio.Event()

    class Writer(asyncio.Protocol):
        def connection_made(self, transport):
            while not transport.get_write_buffer_size():
                transport.write(bytes(1024))
            transport.close()

        def connection_lost(self, error):
            lost.set()

    with socket.create_server(("127.0.0.1", 0)) as server_socket:
        serving = asyncio.create_task(listener.Listener(server_socket).accept_forever(Writer))
        with socket.create_connection(server_socket.getsockname()):
            await asyncio.wait_for(lost.wait(), 20)
        serving.cancel()
        await asyncio.wait([serving])
    assert lost.is_set()
