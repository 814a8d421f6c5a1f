"""Saving the simulator's messages between runs of the demo, as Discord would keep them.

The messages are stored in the demo's own database, so they cannot outlive the games that their
buttons refer to.
"""

from pydantic import TypeAdapter
from simcord.backend import Backend
from simcord.backend.models import Message

from bot.demo.changes import Watcher
from bot.store.sqlite.database import Database, Sql

# These are not a migration, because a real bot's database has no use for them.
_TABLES = (
    """CREATE TABLE IF NOT EXISTS demo_messages (
        position INTEGER PRIMARY KEY,
        id INTEGER NOT NULL UNIQUE,
        json BLOB NOT NULL
    )""",
    """CREATE TABLE IF NOT EXISTS demo_files (
        message INTEGER NOT NULL REFERENCES demo_messages (id) ON DELETE CASCADE,
        id INTEGER NOT NULL,
        name TEXT NOT NULL,
        data BLOB NOT NULL,
        PRIMARY KEY (message, id)
    )""",
)
_MESSAGE = TypeAdapter(Message)


class Archive:
    def __init__(self, database: Database, backend: Backend) -> None:
        self._database, self._backend = database, backend
        self._watcher = Watcher(backend)
        self._unsaved: dict[int, Message | None] = {}
        """The changed messages that are not yet saved, by id. None means that it was deleted."""

    async def restore(self) -> bool:
        """Load the messages of earlier runs into the simulator. Return whether there were any."""
        async with self._database.write() as sql:
            for table in _TABLES:
                await sql.run(table)
        read = self._database.read
        for (json,) in await read.rows("SELECT json FROM demo_messages ORDER BY position"):
            message = _MESSAGE.validate_json(json)
            self._backend.commit_message(message, broadcast=False)
            files = "SELECT id, name, data FROM demo_files WHERE message = ?"
            for file, name, data in await read.rows(files, (message.id,)):
                self._backend.cdn.store_attachment(file, message.channel_id, name, data, None)
        return bool(self._watcher.look().written)

    async def save(self) -> None:
        """Save the messages that have changed. If that fails, the next call retries them."""
        written, deleted = self._watcher.look()
        self._unsaved |= {message.id: message for message in written}
        self._unsaved |= dict.fromkeys(deleted)
        if not self._unsaved:
            return
        async with self._database.write() as sql:
            for message_id, message in self._unsaved.items():
                if message:
                    await self._write(sql, message)
                else:
                    await sql.run("DELETE FROM demo_messages WHERE id = ?", (message_id,))
        self._unsaved.clear()

    async def _write(self, sql: Sql, message: Message) -> None:
        await sql.run(
            "INSERT INTO demo_messages (id, json) VALUES (?, ?)"
            " ON CONFLICT (id) DO UPDATE SET json = excluded.json",
            (message.id, _MESSAGE.dump_json(message)),
        )
        await sql.run("DELETE FROM demo_files WHERE message = ?", (message.id,))
        for file in message.attachments:
            await sql.run(
                "INSERT INTO demo_files VALUES (?, ?, ?, ?)",
                (message.id, int(file["id"]), file["filename"], self._backend.cdn.get(file["url"])),
            )
