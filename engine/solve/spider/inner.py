"""The decorator for the small steps that Spider's kernels are made of."""

from typing import cast

from numba.extending import register_jitable

from engine.solve.compiled import Function


def inner(function: Function) -> Function:
    """Compiled into the kernels that call it. It cannot allocate, so it counts no references."""
    return cast(Function, register_jitable(_nrt=False, forceinline=True)(function))
