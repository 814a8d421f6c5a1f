"""Having the C library give back the memory of a search that has ended."""

import ctypes
import platform

LARGE_BLOCK = 2 << 20
"""More than a table's picture needs, so that a click reuses the memory of the last."""
MOST_KEPT = 2 * LARGE_BLOCK

# From glibc's malloc.h.
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8


def give_back_large_blocks() -> None:
    """Left alone, glibc raises both limits to fit the largest block that was ever freed.

    Each thread then keeps the memory of its largest search for good. Call this before any starts.
    """
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_THRESHOLD, LARGE_BLOCK)
        libc.mallopt(_M_TRIM_THRESHOLD, MOST_KEPT)
        # One heap for all threads, so that what one search frees is there for the next.
        libc.mallopt(_M_ARENA_MAX, 1)
