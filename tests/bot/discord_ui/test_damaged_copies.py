"""What an erasure and the daily clean-up do with the copies beside the database."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store.sqlite import backups
from tests.bot.store.files import damage_table, foreign, garble_schema, run
from tests.support.endings import DAY, win

ASIDE = "spiderbot.db.20260101-000000-000000.bak"
"""Set aside when the simulator's clock starts."""
SET_ASIDE_AT = 1767225600


async def forget(person):
    await person.slash("solitaire forget")
    return await person.press("Erase everything")


def copy_named(world, name):
    backups.copy(world.path, copy := world.path.with_name(name))
    return copy


def lose_a_page(path):
    damage_table(path, "turns")


def lose_the_header(path):
    path.write_bytes(bytes(100) + path.read_bytes()[100:])


def garble_the_format(path):
    whole = path.read_bytes()
    path.write_bytes(whole[:47] + b"\x09" + whole[48:])


def garble_the_write_version(path):
    whole = path.read_bytes()
    path.write_bytes(whole[:18] + b"\x09" + whole[19:])


def lose_the_end(path):
    path.write_bytes(path.read_bytes()[:-8192])


def lose_an_index_entry(path):
    """SQLite's quick check passes this, and a deletion then misses the rows or fails."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("PRAGMA writable_schema = ON")
        connection.execute(
            "UPDATE sqlite_schema SET sql = replace(sql, '(player)', '(name)')"
            " WHERE name = 'members_of_player'"
        )


def lose_a_page_with_a_log(path):
    lose_a_page(path)
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("UPDATE players SET name = 'only in the log'")
        files = {file: file.read_bytes() for file in (path, Path(f"{path}-wal"))}
    for file, content in files.items():
        file.write_bytes(content)


@pytest.mark.parametrize(
    "damage",
    [
        garble_schema,
        garble_the_format,
        garble_the_write_version,
        lose_a_page,
        lose_the_header,
        lose_the_end,
        lose_an_index_entry,
        lose_a_page_with_a_log,
    ],
)
async def test_no_erasure_changes_a_damaged_copy_and_each_says_when_it_goes(
    world, ann, bob, damage
):
    await win(ann)
    damage(aside := copy_named(world, ASIDE))
    sound = copy_named(world, "spiderbot.db.v4.bak")
    before = {file: file.read_bytes() for file in aside.parent.glob(f"{ASIDE}*")}
    for person in (bob, ann):
        answer = (await forget(person)).markdown
        assert "erased, except from a damaged copy" in answer
        assert f"delete it by <t:{SET_ASIDE_AT + 31 * DAY}:D>" in answer
    assert {file: file.read_bytes() for file in before} == before
    assert run(sound, "SELECT * FROM players") == world.sql("SELECT * FROM erasures") == []


async def test_a_damaged_copy_goes_after_30_days_and_no_other_file_does(world, ann):
    await win(ann)
    folder = world.path.parent
    lose_a_page_with_a_log(aside := copy_named(world, ASIDE))
    lose_a_page(upgraded := copy_named(world, "spiderbot.db.v4.bak"))
    os.utime(upgraded, (SET_ASIDE_AT, SET_ASIDE_AT))
    os.utime(aside, (0, 0))
    shutil.copy(upgraded, folder / "spiderbot.db.mine.bak")
    copy_named(world, "spiderbot.db.20250101-000000-000000.bak")
    foreign(folder / "spiderbot.db.20250102-000000-000000.bak")
    await world.wait(30 * DAY - 60)
    await forget(ann)
    assert aside.exists()
    assert upgraded.exists()
    await world.wait(DAY)
    assert sorted(file.name for file in folder.glob("*.bak*")) == [
        "spiderbot.db.20250101-000000-000000.bak",
        "spiderbot.db.20250102-000000-000000.bak",
        "spiderbot.db.mine.bak",
    ]
    assert "damaged" not in (await forget(ann)).text


async def test_the_question_says_that_discords_own_line_stays(ann):
    assert "only if a moderator deletes the post" in (await ann.slash("solitaire forget")).text
