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
    """Where numba keeps one kernel."""

    module: str
    folder: Path
    name: str


_CACHES: list[_Cache] = []


def kernel(function: Function) -> Function:
    """Compiled on first use, cached on disk, and run without the GIL."""
    # Numba notices edits to the kernel's own file alone. It names its cache after the function,
    # so this makes an edit to a subroutine or a constant elsewhere compile the kernel again too.
    function.__qualname__ += "_" + _digest(Path(inspect.getfile(function)))
    compiled = njit(nogil=True, cache=True)(function)
    folder = Path(str(compiled.stats.cache_path))
    _CACHES.append(_Cache(function.__module__, folder, function.__qualname__))
    return cast(Function, compiled)


def subroutine(function: Function) -> Function:
    """Called by kernels only, and unable to allocate: quick both to compile and to run.

    It has no Python wrapper and counts no references to its arrays, and LLVM does the inlining.
    """
    register_jitable(_nrt=False, forceinline=True)(function)
    return function


def is_cached(package: str = "engine.solve") -> bool:
    """Whether numba has a file for each kernel that has been imported from a package."""
    return all(
        any(folder.glob(f"*.{name}-*.nbi"))
        for module, folder, name in _CACHES
        if module.startswith(f"{package}.")
    )


@cache
def _digest(file: Path) -> str:
    """Of a file and every solver file that it imports, directly or through others."""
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
    # The name must match in case too, even where the file system would not mind.
    return [path for path in dict.fromkeys(paths) if str(path) in _solver_files()]


@cache
def _solver_files() -> set[str]:
    return set(map(str, _SOLVERS.rglob("*.py")))
