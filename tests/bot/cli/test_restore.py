"""Who is in the database after `spiderbot restore`, and what the operator is told."""

import asyncio
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli.main import main
from bot.cli.startup import open_services
from bot.model.refusal import NotSaved
from bot.store import players
from bot.store.sqlite.inspection import scripts
from bot.store.sqlite.migrate import migrate
from bot.usecases import erasure
from tests.bot.store.files import damage_table, foreign, run, text
from tests.bot.store.release import RELEASES

LIVE, BACKUP = Path("spiderbot.db"), Path("backups/monday.db")
IDS = {"Wilhelmina": 101, "Bob": 102, "Cy": 103}
LEAVER = IDS["Wilhelmina"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SPIDERBOT_DATABASE", str(LIVE))


@pytest.fixture
def spiderbot(capsys):
    def spiderbot(*words):
        main(list(map(str, words)))
        return capsys.readouterr().out

    return spiderbot


@pytest.fixture
def backed_up(spiderbot):
    join("Wilhelmina", "Bob")
    spiderbot("backup", BACKUP)


def join(*names):
    async def join():
        async with open_services(LIVE, durable=False) as services, services.database.write() as sql:
            for name in names:
                await players.remember(sql, IDS[name], name)

    asyncio.run(join())


def interrupt_erasure(player, monkeypatch, step):
    async def fail(*_):
        raise NotSaved("My disk is full.")

    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="not finished"):
        patch.setattr(erasure.store, step, fail)
        main(["forget", str(player)])


def names_in(path=LIVE):
    return {name for (name,) in run(path, "SELECT name FROM players WHERE id != 0")}


def files_with(trace):
    return [file for file in Path().glob("*spiderbot*") if trace in file.read_bytes()]


def aside():
    return max(Path().glob("*-*.bak"))


def install(release):
    with closing(sqlite3.connect(LIVE)) as connection:
        connection.executescript((RELEASES / f"{release}.sql").read_text(encoding="utf-8"))
    return dict(run(LIVE, "SELECT name, id FROM players"))


def test_a_player_who_erased_since_the_backup_stays_erased(spiderbot, backed_up):
    spiderbot("forget", LEAVER)
    before = BACKUP.read_bytes()
    said = spiderbot("restore", BACKUP)
    assert "repeated in it: 1." in said
    assert "Cannot tell" not in said
    assert (names_in(), files_with(b"Wilhelmina")) == ({"Bob"}, [])
    assert run(LIVE, "SELECT * FROM erasures") == []
    assert BACKUP.read_bytes() == before


def test_an_erasure_keeps_no_id(spiderbot, backed_up):
    spiderbot("forget", LEAVER)
    with closing(sqlite3.connect(LIVE)) as connection:
        assert not [line for line in connection.iterdump() if f"({LEAVER}," in line]


def test_a_restore_with_no_erasure_to_repeat_says_so(spiderbot, backed_up):
    join("Cy")
    assert "no record of an erasure" in spiderbot("restore", BACKUP)
    assert (names_in(), names_in(aside())) == ({"Wilhelmina", "Bob"}, set(IDS))


def test_one_who_began_afresh_loses_the_old_data_and_the_operator_keeps_the_new(
    spiderbot, backed_up
):
    spiderbot("forget", LEAVER)
    join("Wilhelmina")
    spiderbot("restore", BACKUP)
    assert (names_in(), names_in(aside())) == ({"Bob"}, {"Wilhelmina", "Bob"})
    spiderbot("forget", LEAVER)
    assert files_with(b"Wilhelmina") == []


def test_one_who_began_afresh_before_the_backup_is_kept(spiderbot, backed_up):
    spiderbot("forget", LEAVER)
    join("Wilhelmina")
    spiderbot("backup", BACKUP)
    spiderbot("restore", BACKUP)
    assert names_in() == {"Wilhelmina", "Bob"}


@pytest.mark.parametrize("step", ["erase_some", "pages_done", "files_done"])
@pytest.mark.parametrize("name", ["Wilhelmina", "Cy"], ids=["in the backup", "joined since"])
def test_an_erasure_under_way_is_finished_in_both_files(
    spiderbot, backed_up, monkeypatch, step, name
):
    join("Cy")
    interrupt_erasure(IDS[name], monkeypatch, step)
    spiderbot("restore", BACKUP)
    assert (names_in(), names_in(aside())) == ({"Wilhelmina", "Bob"} - {name}, set(IDS) - {name})
    assert run(LIVE, "SELECT * FROM erasures") == []


def test_an_erasure_under_way_in_the_backup_spares_a_later_fresh_start(
    spiderbot, backed_up, monkeypatch
):
    interrupt_erasure(LEAVER, monkeypatch, "erase_some")
    spiderbot("backup", BACKUP)
    spiderbot("restore", BACKUP)
    join("Wilhelmina")
    spiderbot("restore", BACKUP)
    assert (names_in(), names_in(aside())) == ({"Bob"}, {"Wilhelmina", "Bob"})


def test_an_erasure_under_way_in_a_stale_file_spares_a_fresh_start_in_a_newer_backup(
    spiderbot, backed_up, monkeypatch
):
    interrupt_erasure(LEAVER, monkeypatch, "erase_some")
    shutil.copy(LIVE, "stale")
    spiderbot("restore", BACKUP)
    join("Wilhelmina")
    spiderbot("backup", BACKUP)
    shutil.copy("stale", LIVE)
    spiderbot("restore", BACKUP)
    assert (names_in(), names_in(aside())) == ({"Wilhelmina", "Bob"}, {"Bob"})


def test_a_newer_backup_loses_only_those_who_asked_across_two_restores(spiderbot, backed_up):
    join("Cy")
    spiderbot("backup", "tuesday.db")
    spiderbot("forget", LEAVER)
    spiderbot("restore", BACKUP)
    said = spiderbot("restore", "tuesday.db")
    assert names_in() == {"Bob", "Cy"}
    assert f"unrelated to it: {IDS['Cy']}\n" in said


def test_nobody_is_erased_for_being_absent_from_an_unrelated_database(spiderbot, backed_up):
    LIVE.unlink()
    join("Cy")
    assert "unrelated to it: 101 102\n" in spiderbot("restore", BACKUP)
    assert names_in() == {"Wilhelmina", "Bob"}


@pytest.mark.parametrize(
    "replace", [text, foreign, Path.touch, lambda _: None, lambda path: migrate(path, scripts())]
)
def test_a_restore_says_when_the_old_file_tells_nothing(spiderbot, backed_up, replace):
    LIVE.unlink()
    replace(LIVE)
    assert "Cannot tell everyone" in spiderbot("restore", BACKUP)
    assert names_in() == {"Wilhelmina", "Bob"}


def cut_short(path):
    path.write_bytes(path.read_bytes()[:-4096])


@pytest.mark.parametrize("damage", [cut_short, lambda path: damage_table(path, "players")])
def test_a_damaged_database_still_tells_who_erased(spiderbot, backed_up, damage):
    spiderbot("forget", LEAVER)
    run(LIVE, "INSERT INTO notes VALUES ('long', printf('%.99999c', 'x'))")
    damage(LIVE)
    said = spiderbot("restore", BACKUP)
    assert names_in() == {"Bob"}
    assert "Cannot tell" not in said
    assert f"keeps it until {time.strftime('%F', time.gmtime(time.time() + 30 * 86400))}" in said


def test_when_the_record_of_erasures_is_lost_the_missing_players_are_listed(spiderbot, backed_up):
    spiderbot("forget", LEAVER)
    damage_table(LIVE, "erased_tokens")
    said = spiderbot("restore", BACKUP)
    assert "Cannot tell everyone" in said
    assert f"unrelated to it: {LEAVER}\n" in said
    assert names_in() == {"Wilhelmina", "Bob"}


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0", "0.3.0"])
def test_an_erasure_is_repeated_in_a_backup_from_an_older_release(spiderbot, release):
    ids = install(release)
    spiderbot("backup", BACKUP)
    spiderbot("forget", ids["Ann"])
    assert "older release" in spiderbot("restore", BACKUP)
    assert names_in() == set(ids) - {"Ann"}
    assert run(LIVE, "PRAGMA foreign_key_check") == []


def test_a_database_from_an_older_release_tells_only_of_the_erasures_under_way(spiderbot):
    ids = install("0.3.0")
    spiderbot("backup", BACKUP)
    run(LIVE, f"DELETE FROM players WHERE id = {ids['Ann']}")
    run(LIVE, f"INSERT INTO erasures VALUES ({ids['Bob']}, 2e9, 'rows')")
    said = spiderbot("restore", BACKUP)
    assert names_in() == set(ids) - {"Bob"}
    assert f"unrelated to it: {ids['Ann']}\n" in said


def test_a_restore_that_cannot_finish_its_erasures_leaves_them_to_the_bot(
    spiderbot, backed_up, monkeypatch
):
    async def fail(*_):
        raise NotSaved("My disk is full.")

    spiderbot("forget", LEAVER)
    monkeypatch.setattr(erasure.store, "erase_some", fail)
    assert "The bot will finish them" in spiderbot("restore", BACKUP)
    assert run(LIVE, "SELECT player, stage FROM erasures") == [(LEAVER, "rows")]


@pytest.mark.parametrize("left", [b"", b"\0" * 8192, None], ids=["emptied", "wiped", "deleted"])
def test_a_log_that_is_all_that_is_left_outlives_a_restore_and_an_erasure(
    spiderbot, backed_up, left
):
    with closing(sqlite3.connect(LIVE, isolation_level=None)) as bot:
        bot.execute("UPDATE players SET name = 'Robert' WHERE name = 'Bob'")
        log = Path(f"{LIVE}-wal").read_bytes()
    LIVE.unlink()
    if left is not None:
        LIVE.write_bytes(left)
    Path(f"{LIVE}-wal").write_bytes(log)
    assert "is damaged" in spiderbot("restore", BACKUP)
    assert "A damaged copy beside the database may still hold" in spiderbot("forget", LEAVER)
    assert [file.read_bytes() for file in Path().glob("*.bak-wal")] == [log]
