import os
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.store.sqlite.database import Database
from bot.store.sqlite.inspection import Unusable, scripts
from bot.store.sqlite.migrate import migrate
from tests.bot.store.files import UNUSABLE, note_in, ours, run

NEXT = "-- A comment; with a semicolon.\nUPDATE notes SET value = value || '; upgraded';"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "100% of #1 games?.db"


@pytest.mark.parametrize(("spoil", "words"), UNUSABLE)
async def test_a_file_that_cannot_be_used_is_refused_untouched(path, spoil, words):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(Unusable, match=words):
        await Database.open(path)
    assert path.read_bytes() == before


def test_a_path_that_cannot_be_a_database_is_explained(path):
    with pytest.raises(Unusable, match="is a folder"):
        migrate(path.parent, scripts())
    with pytest.raises(Unusable, match="Could not open the database"):
        migrate(ours(path) / "inside a file.db", scripts())


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() == 0, reason="may write anything")
def test_a_read_only_database_is_refused_at_the_start(path):
    ours(path).chmod(0o400)
    with pytest.raises(Unusable, match="Let this user write"):
        migrate(path, scripts())


def test_a_new_or_current_database_is_private_and_needs_no_backup(path):
    migrate(ours(path), scripts())
    assert not list(path.parent.glob("*.bak"))
    assert path.stat().st_mode & 0o077 == 0


def test_an_upgrade_is_preceded_by_a_backup_that_the_old_release_can_use(path):
    migrate(ours(path), [*scripts(), NEXT])
    (backup,) = path.parent.glob("*.bak")
    migrate(backup, scripts())
    assert (note_in(backup), note_in(path)) == ("kept", "kept; upgraded")


def test_without_a_backup_there_is_no_upgrade(path):
    ours(path).with_name(f"{path.name}.v{len(scripts())}.bak").mkdir()
    with pytest.raises(Unusable, match="so it was not upgraded"):
        migrate(path, [*scripts(), NEXT])
    assert note_in(path) == "kept"


def test_an_upgrade_that_fails_part_way_changes_nothing(path):
    with pytest.raises(Unusable, match="left as it is"):
        migrate(ours(path), [*scripts(), NEXT, "DROP TABLE no_such_table"])
    assert (note_in(path), run(path, "PRAGMA user_version")) == ("kept", [(len(scripts()),)])


@pytest.mark.parametrize("attempt", range(3))
def test_several_starts_at_once_create_and_upgrade_only_once(path, attempt):
    def at_once(release):
        with ThreadPoolExecutor(6) as pool:
            list(pool.map(lambda _: migrate(path, release), range(6)))

    at_once(scripts())
    ours(path)
    at_once([*scripts(), NEXT])
    (backup,) = path.parent.glob("*.bak")
    assert (note_in(backup), note_in(path)) == ("kept", "kept; upgraded")


def test_signing_in_by_cookie_keeps_the_links_and_drops_the_keys_of_single_tabs(path):
    migrate(path, scripts()[:27])
    run(path, "INSERT INTO players (id, name) VALUES (5, 'Ann')")
    run(path, "INSERT INTO servers (id) VALUES (6)")
    link, key = "(1, x'01', 1, 5, 6, 0, 7, 99)", "(2, x'02', 0, 5, 6, 0, 7, 99)"
    run(path, f"INSERT INTO browser_keys VALUES {link}, {key}")
    migrate(path, scripts()[:28])
    assert run(path, "SELECT * FROM browser_keys") == [(1, b"\x01", 1, 5, 6, "", 0, 7, 99)]
    assert run(path, "PRAGMA foreign_key_check") == []
