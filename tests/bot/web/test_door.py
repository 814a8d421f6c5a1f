"""The web table's port, with a server behind it that only writes."""

import asyncio
import socket

from bot.web import door


async def test_a_connection_that_stops_reading_is_closed(monkeypatch):
    monkeypatch.setattr(door, "LONGEST_STALL", 0.05)
    monkeypatch.setattr(door, "STRANGERS_SECONDS", 3600)
    lost = asyncio.Event()

    class Writer(asyncio.Protocol):
        def connection_made(self, transport):
            while not transport.get_write_buffer_size():
                transport.write(bytes(1024))
            transport.close()

        def connection_lost(self, error):
            lost.set()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        serving = asyncio.create_task(door.Door(listener).keep_open(Writer))
        with socket.create_connection(listener.getsockname()):
            await asyncio.wait_for(lost.wait(), 20)
        serving.cancel()
        await asyncio.wait([serving])
    assert lost.is_set()
