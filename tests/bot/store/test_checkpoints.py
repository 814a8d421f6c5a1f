import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.store import notes
from bot.store.sqlite.database import Database
from bot.store.sqlite.writer import COMMITS_PER_CHECKPOINT


@pytest.fixture
def path(tmp_path):
    return tmp_path / "spiderbot.db"


@pytest.fixture
async def database(path):
    database = await Database.open(path, durable=False)
    yield database
    await database.close()


async def note(database, value):
    async with database.write() as sql:
        await notes.write(sql, "note", value)


def log_of(path):
    return path.with_name(f"{path.name}-wal").read_bytes()


async def test_the_log_is_reused_and_does_not_grow_for_ever(database, path):
    sizes = []
    for _ in range(3):
        for number in range(COMMITS_PER_CHECKPOINT):
            await note(database, str(number))
        sizes.append(len(log_of(path)))
    assert sizes[2] <= sizes[0] * 1.1


async def test_no_commit_starts_a_checkpoint_outside_the_write_lock(database, path):
    before = path.stat().st_size
    await note(database, "x" * (6 << 20))
    assert path.stat().st_size == before


async def test_a_checkpoint_waits_while_another_process_is_writing(database, path):
    await note(database, "copied later")
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        emptying = asyncio.create_task(database.empty_log())
        await asyncio.sleep(0.2)
        assert b"copied later" not in path.read_bytes()
    assert await emptying
    assert (b"copied later" in path.read_bytes(), log_of(path)) == (True, b"")


async def test_the_log_cannot_be_emptied_while_a_backup_reads_it(database, path):
    await note(database, "old")
    with closing(sqlite3.connect(path)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM notes").fetchall()
        await note(database, "new")
        assert not await database.empty_log()
    results = await asyncio.gather(note(database, "a"), database.empty_log(), note(database, "b"))
    assert (results[1], await notes.read(database.read, "note")) == (True, "b")
