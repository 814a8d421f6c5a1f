import os
import signal

import pytest

from bot.cli.main import main
from tests.bot.store.files import ours


def test_a_backup_that_is_told_to_stop_leaves_no_draft(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SPIDERBOT_DATABASE", "spiderbot.db")
    ours(tmp_path / "spiderbot.db")
    # The draft is whole, and about to be put in place.
    monkeypatch.setattr(os, "fsync", lambda _: signal.raise_signal(signal.SIGTERM))
    with pytest.raises(SystemExit, match="The backup was stopped"):
        main(["backup", "backups/monday.db"])
    assert list((tmp_path / "backups").iterdir()) == []
    assert list(tmp_path.glob("*.copying")) == []
