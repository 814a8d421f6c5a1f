import os
from pathlib import Path

import pytest

import engine
from bot.cli.solver_cache import choose_solver_cache


@pytest.fixture
def unwritable(tmp_path, monkeypatch):
    """A place inside a file, where not even root can write. The package is installed there."""
    (tmp_path / "file").touch()
    monkeypatch.setattr(engine, "__file__", str(tmp_path / "file" / "engine" / "__init__.py"))
    monkeypatch.setenv("NUMBA_CACHE_DIR", "")
    return tmp_path / "file" / "home"


def test_a_read_only_install_compiles_into_the_home_folder(unwritable, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    choose_solver_cache()
    assert Path(os.environ["NUMBA_CACHE_DIR"]) == tmp_path / ".cache" / "spiderbot"


@pytest.mark.parametrize("name", ["HOME", "NUMBA_CACHE_DIR"])
def test_with_nowhere_to_write_the_bot_still_starts_and_says_why_it_is_slow(
    unwritable, monkeypatch, capsys, name
):
    monkeypatch.setenv(name, str(unwritable))
    choose_solver_cache()
    assert Path(os.environ["NUMBA_CACHE_DIR"]).is_dir()
    assert "Set NUMBA_CACHE_DIR" in capsys.readouterr().err
