"""Seating people at the real process, and looking into its database."""

import itertools
import socket
import sqlite3
from contextlib import closing

import aiohttp

from tests.support.loopback.person import Person

_numbers = itertools.count(1)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


async def seated(discord, **where):
    """A new person at Klondike, where Draw is always a move."""
    person = Person(discord, next(_numbers), **where)
    await person.slash("klondike new", draw=1, deal=2)
    assert person.place.revision == 0
    return person


def query(bot, statement, *values):
    with closing(sqlite3.connect(bot.database)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def saved_turns(bot, person):
    return query(bot, "SELECT count(*) FROM turns WHERE game = ?", person.place.game)[0][0]


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()
