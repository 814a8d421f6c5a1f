"""Decorators that compile a search function with numba and keep its signature for mypy."""

import inspect
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])

_CACHES: list[tuple[Path, str]] = []


def kernel(function: Function) -> Function:
    """Compiled on first use, cached on disk, and run without the GIL."""
    # Numba notices edits to the kernel's own file alone. It names its cache after the function,
    # so this makes an edit to a subroutine elsewhere compile the kernel again too.
    function.__qualname__ += "_" + _digest(Path(inspect.getfile(function)).parent)
    compiled = njit(nogil=True, cache=True)(function)
    _CACHES.append((Path(str(compiled.stats.cache_path)), function.__qualname__))
    return cast(Function, compiled)


def is_cached() -> bool:
    """Whether numba has a file for each kernel that has been imported."""
    return all(any(folder.glob(f"*.{name}-*.nbi")) for folder, name in _CACHES)


def subroutine(function: Function) -> Function:
    """Called by kernels only, and unable to allocate: quick both to compile and to run.

    It has no Python wrapper and counts no references to its arrays, and LLVM does the inlining.
    """
    register_jitable(_nrt=False, forceinline=True)(function)
    return function


@cache
def _digest(folder: Path) -> str:
    """Of all the code that a kernel can reach: its own folder, and the subroutines in this one."""
    shared = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]
    sources = [source for source in shared if b"@subroutine" in source]
    sources += [path.read_bytes() for path in sorted(folder.glob("*.py"))]
    return f"{zlib.crc32(b''.join(sources)):08x}"
