import asyncio

import pytest

from bot.model.refusal import NotSaved
from bot.store import notes
from bot.store.sqlite.database import Database


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path / "new folder" / "spiderbot.db")
    yield database
    await database.close()


async def note(database, name, value="kept"):
    async with database.write() as sql:
        await notes.write(sql, name, value)
    return sql


async def test_one_write_that_fails_takes_no_other_with_it(database):
    async def fail():
        async with database.write() as sql:
            await notes.write(sql, "failed", "lost")
            raise KeyError

    await asyncio.gather(note(database, "a"), fail(), note(database, "b"), return_exceptions=True)
    assert [await notes.read(database.read, name) for name in ("a", "failed", "b")] == [
        "kept",
        None,
        "kept",
    ]


async def test_writes_that_queue_share_a_commit_and_none_ends_before_it(database):
    async def seen_after_writing(name):
        await note(database, name)
        return (await database.read.row("SELECT count(*) FROM notes"))[0]

    assert await asyncio.gather(*map(seen_after_writing, "abcde")) == [5] * 5


async def test_when_the_disk_fills_no_write_of_a_shared_commit_is_wrongly_called_saved(database):
    await (await note(database, "first")).run("PRAGMA max_page_count = 1")
    values = {"before": "short", "too long": "long" * 100_000, "after": "short"}
    results = await asyncio.gather(
        *(note(database, *each) for each in values.items()), return_exceptions=True
    )
    assert [isinstance(result, NotSaved) for result in results] == [True, True, False]
    assert [await notes.read(database.read, name) for name in values] == [None, None, "short"]


async def test_a_cancelled_write_is_rolled_back_and_frees_the_database(database):
    written = asyncio.Event()

    async def linger():
        async with database.write() as sql:
            await notes.write(sql, "cancelled", "lost")
            written.set()
            await asyncio.Event().wait()

    earlier = asyncio.create_task(note(database, "earlier"))
    task = asyncio.create_task(linger())
    await written.wait()
    task.cancel()
    await earlier
    assert await notes.read(database.read, "earlier") == "kept"
    assert await notes.read(database.read, "cancelled") is None


@pytest.mark.parametrize(
    ("trouble", "cure", "words"),
    [
        ("max_page_count = 1", "max_page_count = 1000000", "My disk is full"),
        ("query_only = ON", "query_only = OFF", "My database is read-only"),
    ],
)
async def test_a_write_that_has_no_room_or_no_right_says_so_and_works_later(
    database, trouble, cure, words
):
    writer = await note(database, "game", "as it was")
    await writer.run(f"PRAGMA {trouble}")
    with pytest.raises(NotSaved, match=words):
        await note(database, "game", "long" * 100_000)
    assert await notes.read(database.read, "game") == "as it was"
    await writer.run(f"PRAGMA {cure}")
    await note(database, "game", "long" * 100_000)
    assert await database.is_writable()


@pytest.mark.parametrize(("options", "synchronous"), [({}, 2), ({"durable": False}, 1)])
async def test_a_commit_waits_for_the_disk_unless_told_not_to(tmp_path, options, synchronous):
    database = await Database.open(tmp_path / "spiderbot.db", **options)
    async with database.write() as sql:
        row = await sql.row("PRAGMA synchronous")
    await database.close()
    assert row[0] == synchronous
