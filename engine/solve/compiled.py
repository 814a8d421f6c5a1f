"""Decorators that compile a search function with numba and keep its signature for mypy."""

import ast
import inspect
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from numba import njit
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])

_SOLVERS = Path(__file__).parent
_PROJECT = _SOLVERS.parent.parent


class _Cache(NamedTuple):
    """Where numba caches one compiled kernel on disk."""

    module: str
    folder: Path
    name: str


_CACHES: list[_Cache] = []


def kernel(function: Function) -> Function:
    """Decorate a function that Python calls, so that numba compiles it.

    It is compiled on first use, is cached on disk, and runs without the GIL.
    """
    # Numba invalidates its cache only when the kernel's own file changes. It names cache files
    # after the function, so a checksum in the name makes an edit to an imported subroutine or
    # constant recompile the kernel too.
    function.__qualname__ += "_" + _digest(Path(inspect.getfile(function)))
    compiled = njit(nogil=True, cache=True)(function)
    folder = Path(str(compiled.stats.cache_path))
    _CACHES.append(_Cache(function.__module__, folder, function.__qualname__))
    return cast(Function, compiled)


def subroutine(function: Function) -> Function:
    """Decorate a helper of kernels, so that numba compiles it inline into each caller.

    The helper must not allocate. It gets no compiled wrapper for Python and does no reference
    counting, which makes it quick both to compile and to run.
    """
    register_jitable(_nrt=False, forceinline=True)(function)
    return function


def is_cached(package: str = "engine.solve") -> bool:
    """Whether numba's disk cache holds every kernel imported so far from `package`."""
    return all(
        any(folder.glob(f"*.{name}-*.nbi"))
        for module, folder, name in _CACHES
        if module.startswith(f"{package}.")
    )


@cache
def _digest(file: Path) -> str:
    """Return a checksum of a file and of every solver file that it imports, even indirectly."""
    files = [file]
    for each in files:
        files += [imported for imported in _solver_imports(each) if imported not in files]
    return f"{zlib.crc32(b''.join(map(Path.read_bytes, files))):08x}"


@cache
def _solver_imports(file: Path) -> list[Path]:
    names = []
    for statement in ast.parse(file.read_bytes()).body:
        if isinstance(statement, ast.Import):
            names += [each.name for each in statement.names]
        elif isinstance(statement, ast.ImportFrom) and (module := statement.module):
            names += [module, *(f"{module}.{each.name}" for each in statement.names)]
    paths = (_PROJECT / f"{name.replace('.', '/')}.py" for name in names)
    # Look the path up in a listing, so that its case must match even on a file system that ignores
    # case.
    return [path for path in dict.fromkeys(paths) if str(path) in _solver_files()]


@cache
def _solver_files() -> set[str]:
    return set(map(str, _SOLVERS.rglob("*.py")))
