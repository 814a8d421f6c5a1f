import asyncio
import os
import random
import re
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest

from bot.runtime.workers import Workers
from bot.store import erasure as store
from bot.store.sqlite import backups, traces
from bot.store.sqlite.database import Database
from bot.store.sqlite.inspection import read_only
from bot.usecases import erasure
from bot.usecases.services import Services
from tests.bot.store.files import ours, run
from tests.bot.store.release import RELEASES
from tests.support.endings import MINUTE, board, lose, win, win_daily

resource = pytest.importorskip("resource")

NAME, NICKNAME = "Wilhelmina Ω", "Billie the Kid"


def files_naming(folder, *names):
    """Read by another process: closing a file would give up this one's locks on it."""
    patterns = [f"-e{name}" for name in names or (NAME, NICKNAME)]
    found = subprocess.run(["grep", "-rlaF", *patterns, folder], capture_output=True, text=True)
    assert not found.stderr
    return sorted(os.path.relpath(path, folder) for path in found.stdout.splitlines())


async def forget(person):
    await person.slash("solitaire forget")
    return await person.press("Erase everything")


@contextmanager
def no_room_on_the_disk():
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


class Watched:
    """A database that calls `before` ahead of each step that changes a file."""

    def __init__(self, database, before):
        self._database, self._before = database, before

    def __getattr__(self, name):
        if name in ("write", "run_exclusively", "empty_log", "run_on_copies"):
            self._before()
        return getattr(self._database, name)


@pytest.fixture
async def veteran(world, bob):
    """More games than one transaction erases, and a name in each kind of file that we make."""
    person = world.person(NAME)
    world.env.backend.get_member(world.guilds[world.channel.id].id, person.id).nick = NICKNAME
    await win_daily(person)
    await win(person)
    await lose(person)
    columns = ", ".join(row[1] for row in world.sql("PRAGMA table_info(games)")[1:])
    for _ in range(5):
        world.sql(f"INSERT INTO games ({columns}) SELECT {columns} FROM games WHERE day IS NULL")
    await win(bob)
    backups.copy(world.path, world.path.with_name("spiderbot.db.v4.bak"))
    aside = world.path.with_name("spiderbot.db.20260101-000000-000000.bak")
    for part in ("", "-wal"):
        copy_of(f"{world.path}{part}", f"{aside}{part}")
    assert len(files_naming(world.path.parent)) >= 3
    return person


async def services_at(folder):
    return Services(
        await Database.open(folder / "spiderbot.db", durable=False), Workers(), lambda: 0
    )


def copy_of(source, target):
    """The files as they stand, which is all that a kill leaves."""
    subprocess.run(["cp", "-r", source, target], check=True)
    return target


def assert_erased(folder, player):
    assert files_naming(folder) == []
    for database in (folder / "spiderbot.db", *folder.glob("*.bak")):
        assert run(database, "SELECT name FROM players") == [("Bob",)]
        assert run(database, "SELECT count(*) FROM games") == [(1,)]
        assert run(database, "PRAGMA foreign_key_check") == []
    assert run(folder / "spiderbot.db", "SELECT * FROM erasures") == []


async def test_an_erasure_that_is_killed_at_any_step_is_finished_at_the_next_start(
    world, veteran, tmp_path_factory
):
    spare, kills = tmp_path_factory.mktemp("kills"), []

    def kill():
        kills.append(copy_of(world.path.parent, spare / str(len(kills))))

    watched = replace(world.services, database=Watched(world.services.database, kill))
    with world.env.time_context():
        await erasure.forget(watched, veteran.id)
    assert_erased(world.path.parent, veteran.id)
    # Before the first step nothing has been confirmed to the player, and nothing has gone.
    assert len(kills) == 9
    for folder in kills[1:]:
        services = await services_at(folder)
        await erasure.finish_all(services)
        assert files_naming(folder) == []
        await services.close()
        assert_erased(folder, veteran.id)


async def test_an_erasure_that_is_starved_of_disk_at_any_step_says_how_far_it_came_and_goes_on(
    world, veteran, tmp_path_factory
):
    spare, stages = tmp_path_factory.mktemp("starved"), []
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    for step in range(9):
        folder, steps = copy_of(world.path.parent, spare / str(step)), iter(range(step, -99, -1))

        def starve(steps=steps):
            if next(steps) == 0:
                resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))

        services = await services_at(folder)
        try:
            with pytest.raises(erasure.NotYetErased) as delay:
                watched = replace(services, database=Watched(services.database, starve))
                await erasure.forget(watched, veteran.id)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        stages.append(stage := await store.stage_of(services.database.read, veteran.id))
        assert (delay.value.has_begun, delay.value.rows_remain) == (bool(stage), stage == "rows")
        await erasure.finish_all(services)
        assert files_naming(folder) == []
        await services.close()
        assert_erased(folder, veteran.id)
    assert stages == [None, *["rows"] * 3, *["pages"] * 2, *["files"] * 3]


async def test_an_erasure_during_a_backup_says_so_and_is_finished_soon_after(world, veteran):
    with read_only(world.path) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM players").fetchall()
        text = (await forget(veteran)).text
        assert "is being erased" in text
        assert "traces of your data are still in my files. A backup is being made" in text
        await world.wait(5)
        assert files_naming(world.path.parent)
    await world.wait(MINUTE)
    assert_erased(world.path.parent, veteran.id)


async def test_an_erasure_that_cannot_begin_says_so_and_is_tried_again_unless_called_off(
    world, bob
):
    ann = world.person(NAME)
    for person in (ann, bob):
        await win(person)
        question = await person.slash("solitaire forget")
        with no_room_on_the_disk():
            await person.press("Erase everything")
            assert "Nothing is erased yet" in question.text
            assert "game" not in question.text
            if person is bob:
                await bob.slash("solitaire forget")
                assert "Nothing was erased" in (await bob.press("Keep my data")).text
    await world.wait(MINUTE)
    assert_erased(world.path.parent, ann.id)


async def test_a_half_erased_player_is_off_every_board_and_cannot_start_until_it_is_done(
    world, veteran, bob
):
    world.sql("INSERT INTO erasures VALUES (?, 0, 'rows')", veteran.id)
    assert await board(bob) == ["🥇 Bob · 1,000"]
    assert NICKNAME not in (await bob.slash("solitaire daily")).text
    assert "still erasing" in (await veteran.slash("klondike new")).text
    await veteran.slash("solitaire forget")
    assert "cannot be taken back" in (await veteran.press("Keep my data")).text
    await world.restart()
    await world.wait(1)
    assert_erased(world.path.parent, veteran.id)
    assert "0 moves" in (await veteran.slash("klondike new")).text


async def test_a_game_begun_while_only_files_remain_to_be_cleared_is_kept(world, ann):
    await win(ann)
    with read_only(world.path) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM players").fetchall()
        await forget(ann)
        await ann.slash("klondike new")
    await world.wait(MINUTE)
    assert world.sql("SELECT * FROM erasures") == []
    assert "Drew" in (await ann.press("Draw")).text


async def test_a_player_is_erased_from_the_copy_that_an_upgrade_from_a_release_made(tmp_path):
    with closing(sqlite3.connect(tmp_path / "spiderbot.db")) as connection:
        connection.executescript((RELEASES / "0.1.0.sql").read_text(encoding="utf-8"))
        connection.execute("UPDATE players SET name = ? WHERE name = 'Ann'", (NAME,))
        connection.commit()
        ((player,),) = connection.execute("SELECT id FROM players WHERE name = ?", (NAME,))
    services = await services_at(tmp_path)
    assert "spiderbot.db.v4.bak" in files_naming(tmp_path)
    await erasure.forget(services, player)
    assert files_naming(tmp_path) == []
    await services.close()
    old = tmp_path / "spiderbot.db.v4.bak"
    assert ("Bob",) in run(old, "SELECT name FROM players")
    assert run(old, "PRAGMA user_version") == [(4,)]


KILLED_BACKUP = """
import os, sys
from pathlib import Path
from bot.store.sqlite import backups
os.fsync = lambda _: (print(flush=True), input())
backups.back_up(Path(sys.argv[1]), Path(sys.argv[2]))
"""


async def test_an_erasure_waits_for_a_backups_draft_and_deletes_it_if_the_backup_is_killed(
    world, veteran, tmp_path_factory
):
    elsewhere, pipe = tmp_path_factory.mktemp("backups"), subprocess.PIPE
    backup = await asyncio.create_subprocess_exec(
        sys.executable,
        "-c",
        KILLED_BACKUP,
        world.path,
        elsewhere / "monday.db",
        stdin=pipe,
        stdout=pipe,
    )
    try:
        await backup.stdout.readline()
        assert "A backup is being made" in (await forget(veteran)).text
        assert files_naming(elsewhere)
    finally:
        backup.kill()
        await backup.wait()
    await world.wait(MINUTE)
    assert list(elsewhere.iterdir()) == []
    assert_erased(world.path.parent, veteran.id)


def test_stale_copies_of_a_row_that_sqlite_has_moved_between_pages_are_cleared(tmp_path):
    chance, path = random.Random(1), ours(tmp_path / "spiderbot.db")
    names = {chance.getrandbits(60): f"<{n}>{'x' * chance.randrange(25)}" for n in range(20_000)}
    leavers = chance.sample(list(names), 15_000)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA secure_delete = ON")
        connection.executemany("INSERT INTO players (id, name) VALUES (?, ?)", names.items())
        connection.executemany("DELETE FROM players WHERE id = ?", [(each,) for each in leavers])

    def traces_left():
        on_disk = set(re.findall(rb"<\d+>", path.read_bytes()))
        return sum(names[each].rstrip("x").encode() in on_disk for each in leavers)

    assert traces_left() > 0
    traces.rewrite(path, store.WITH_NAMES)
    assert traces_left() == 0
    assert run(path, "SELECT count(*) FROM players") == [(5000,)]
