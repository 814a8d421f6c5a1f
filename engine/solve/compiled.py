"""Decorators that compile a search function with numba and keep its signature for mypy."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compiled on first use, cached on disk, and run without the GIL."""
    return cast(Function, njit(nogil=True, cache=True)(function))


def inlined(function: Function) -> Function:
    """Copied into each kernel that calls it: faster to run, slower to compile."""
    return cast(Function, njit(nogil=True, inline="always")(function))


def subroutine(function: Function) -> Function:
    """Called by kernels only, and unable to allocate: quick both to compile and to run.

    It has no Python wrapper and counts no references to its arrays, and LLVM does the inlining.
    """
    register_jitable(_nrt=False, forceinline=True)(function)
    return function
