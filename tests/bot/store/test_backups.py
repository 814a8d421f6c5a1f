import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

from bot.store.restore import restore
from bot.store.sqlite.backups import back_up
from bot.store.sqlite.inspection import Unusable
from tests.bot.store.files import UNUSABLE, foreign, garbled, note_in, ours, run, scribbled, text

NOW = datetime(2026, 1, 1, tzinfo=UTC)


@pytest.fixture
def live(tmp_path):
    return ours(tmp_path / "spiderbot.db")


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "backups" / "monday.db"


def test_a_backup_holds_what_is_committed_even_in_the_middle_of_a_write(live, backup):
    with closing(sqlite3.connect(live)) as bot:
        bot.execute("UPDATE notes SET value = 'only in the log'")
        bot.commit()
        bot.execute("UPDATE notes SET value = 'not committed'")
        back_up(live, backup)
    assert note_in(backup) == "only in the log"
    assert list(backup.parent.iterdir()) == [backup]
    assert backup.stat().st_mode & 0o077 == 0


def test_a_backup_replaces_an_earlier_one_but_never_with_a_damaged_database(live, backup):
    back_up(live, backup)
    run(live, "UPDATE notes SET value = 'later'")
    back_up(live, backup)
    scribbled(damaged := live.with_name("damaged.db"))
    with pytest.raises(Unusable, match="damaged"):
        back_up(damaged, backup)
    assert note_in(backup) == "later"


@pytest.mark.parametrize("make", [text, foreign, ours])
def test_a_backup_replaces_no_other_kind_of_file(live, make):
    make(other := live.with_name("other"))
    before = other.read_bytes()
    with pytest.raises(Unusable, match="will not be replaced"):
        back_up(live, other)
    assert other.read_bytes() == before


@pytest.mark.parametrize("name", ["spiderbot.db", "spiderbot.db-wal", "."])
def test_a_backup_never_lands_on_the_database_or_a_folder(live, name):
    with pytest.raises(Unusable):
        back_up(live, live.parent / name)
    assert note_in(live) == "kept"


def test_backing_up_a_missing_database_makes_neither_file(tmp_path, backup):
    with pytest.raises(Unusable, match="no spiderbot database"):
        back_up(tmp_path / "missing.db", backup)
    assert not list(tmp_path.iterdir())


async def test_a_restore_keeps_what_it_replaces_and_is_not_spoilt_by_a_crash_log(
    live, backup, tmp_path
):
    back_up(live, backup)
    crashed = tmp_path / "crashed.db"
    with closing(sqlite3.connect(live)) as bot:
        bot.execute("UPDATE notes SET value = 'after the backup'")
        bot.commit()
        for part in ("", "-wal"):
            shutil.copy(f"{live}{part}", f"{crashed}{part}")
    aside = (await restore(backup, crashed, NOW)).aside.path
    assert (note_in(crashed), note_in(aside)) == ("kept", "after the backup")


@pytest.mark.parametrize("spoil", [text, scribbled, garbled, lambda path: None])
async def test_a_restore_replaces_a_damaged_or_missing_database(live, backup, spoil):
    back_up(live, backup)
    spoil(broken := live.with_name("broken.db"))
    await restore(backup, broken, NOW)
    assert note_in(broken) == "kept"


@pytest.mark.parametrize(("spoil", "words"), UNUSABLE)
async def test_an_unusable_backup_is_not_restored(live, spoil, words):
    spoil(bad := live.with_name("bad.db"))
    with pytest.raises(Unusable, match=words):
        await restore(bad, live, NOW)
    assert note_in(live) == "kept"
