"""Decorators that compile a search function with numba and keep its signature for mypy."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compiled on first use, cached on disk, and run without the GIL."""
    return cast(Function, njit(nogil=True, cache=True)(function))


def inlined(function: Function) -> Function:
    """Copied into each kernel that calls it: faster to run, slower to compile."""
    return cast(Function, njit(nogil=True, inline="always")(function))
