"""Database files to try things on."""

import sqlite3
from contextlib import closing

from bot.store.sqlite.inspection import scripts
from bot.store.sqlite.migrate import migrate


def run(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def ours(path, note="kept"):
    migrate(path, scripts())
    run(path, f"INSERT INTO notes VALUES ('note', '{note}')")
    return path


def note_in(path):
    return run(path, "SELECT value FROM notes")[0][0]


def text(path):
    path.write_text("DISCORD_TOKEN=not a database at all\n" * 20)


def foreign(path):
    run(path, "CREATE TABLE recipes (name)")


def newer(path):
    run(ours(path), f"PRAGMA user_version = {len(scripts()) + 1}")


def truncated(path):
    whole = ours(path).read_bytes()
    path.write_bytes(whole[: len(whole) // 2])


def scribbled(path):
    whole = bytearray(ours(path).read_bytes())
    whole[4096:8192] = b"\xff" * 4096
    path.write_bytes(whole)


def garbled(path):
    garble_schema(ours(path))


def garble_schema(path):
    path.write_bytes(path.read_bytes().replace(b"CREATE TABLE bars", b"CREA\xffE TABLE bars"))


UNUSABLE = [
    (garbled, "damaged"),
    (text, "not a database"),
    (foreign, "another program's"),
    (newer, "newer release"),
    (truncated, "damaged"),
    (scribbled, "damaged"),
]


def damage_table(path, name):
    """Overwrite the first page of a table or an index."""
    ((page,),) = run(path, f"SELECT rootpage FROM sqlite_schema WHERE name = '{name}'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
