"""The URL of the demo's page. It stays the same between runs, so an old tab can reconnect."""

import secrets
import socket
from contextlib import suppress

from yarl import URL

from bot.model.refusal import Refusal
from bot.store import notes
from bot.store.sqlite.database import Database

HOST = "127.0.0.1"
TABLE = "/table/"
_PORT, _SECRET = "port of the demo", "secret of the demo"


def listen(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        raise Refusal(f"Port {port} is not free: choose another, or leave out --port.") from error


async def listen_as_before(database: Database) -> socket.socket:
    """Open a listening socket on the last run's port, or on any free port if that is taken."""
    if port := await notes.read(database.read, _PORT):
        with suppress(Refusal):
            return listen(int(port))
    return listen(0)


async def keep_address(database: Database, listener: socket.socket) -> str:
    """Save the port and the secret for the next run, and return the URL of the demo's page.

    The URL ends in the secret, so only someone who has the whole URL can play.
    """
    port = listener.getsockname()[1]
    async with database.write() as sql:
        secret = await notes.read(sql, _SECRET) or secrets.token_urlsafe(16)
        await notes.write(sql, _SECRET, secret)
        await notes.write(sql, _PORT, str(port))
    return f"http://{HOST}:{port}/{secret}/"


def table_address(address: str) -> str:
    """Return the web table's URL, which has the same host and port as the demo's `address`."""
    return str(URL(address).with_path(TABLE))
