"""Finding a folder where numba can keep the compiled solvers."""

import atexit
import os
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import engine


def choose_solver_cache() -> None:
    """Make sure that numba has a writable cache folder, setting `NUMBA_CACHE_DIR` if needed.

    Call this before importing the solvers: the import fails if numba can write nowhere.
    """
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    if not chosen and _is_writable(Path(engine.__file__).parent):
        return
    with suppress(RuntimeError):  # A service's user may have no home.
        if _is_writable(folder := Path(chosen or Path.home() / ".cache" / "spiderbot")):
            os.environ["NUMBA_CACHE_DIR"] = str(folder)
            return
    os.environ["NUMBA_CACHE_DIR"] = temporary = tempfile.mkdtemp(prefix="spiderbot-")
    atexit.register(shutil.rmtree, temporary, ignore_errors=True)
    print("Set NUMBA_CACHE_DIR to a writable folder, or every start is slow.", file=sys.stderr)


def _is_writable(folder: Path) -> bool:
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        return True
    return False
