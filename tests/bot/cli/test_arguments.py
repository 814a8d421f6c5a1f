import io
import socket
import sys

import pytest

from bot.cli.main import main
from bot.store.sqlite.database import Database


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SPIDERBOT_DATABASE", "spiderbot.db")


@pytest.mark.parametrize(
    ("argv", "message"),
    [
        ("solve freecell 1 --seconds 1e18", "at most 1,000,000"),
        ("solve freecell 1 --seconds 1,5", "written like 10 or 1.5"),
        ("solve freecell 1 --jobs two", "1 to 256 threads"),
        ("demo --port 70000", "up to 65535"),
        ("demo --port localhost:8000", "up to 65535"),
        ("demo --database ~nosuchuser/demo.db", "no home folder ~nosuchuser"),
        ("backup ~nosuchuser/", "no home folder ~nosuchuser"),
        ("restore .", "is a folder"),
        ("deal freecell 1 --png pictures/", "is a folder"),
        ("forget someone", "Copy User ID"),
        (f"forget {1 << 63}", "Copy User ID"),
    ],
)
def test_a_value_that_cannot_work_is_explained(capsys, tmp_path, argv, message):
    with pytest.raises(SystemExit):
        main(argv.split())
    assert message in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_a_name_that_the_disk_refuses_is_explained():
    with pytest.raises(SystemExit, match="Could not"):
        main(["backup", "x" * 5000])


def test_closed_input_is_no_moves(monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    monkeypatch.setattr(sys, "stdout", printed := io.StringIO())
    main(["replay", "freecell", "1", "--json"])
    sys.stdin.close()
    assert '"moves": 0' in printed.getvalue()


def test_the_demo_names_a_busy_port_before_it_starts(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with pytest.raises(SystemExit, match=f"Port {port} is not free"):
            main(["demo", "--no-browser", "--port", str(port)])
    assert not list(tmp_path.iterdir())


async def test_a_backup_to_a_folder_goes_into_it(tmp_path):
    await (await Database.open(tmp_path / "spiderbot.db")).close()
    for folder in ("newdir/", "newdir"):
        main(["backup", folder])
        assert len(list((tmp_path / "newdir").glob("spiderbot-*.db"))) >= 1
