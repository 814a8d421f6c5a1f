"""Tuning glibc's malloc so that the memory of a finished search goes back to the system.

malloc maps a block above its mmap threshold separately, and unmaps it as soon as it is freed. It
shrinks a heap when the free space at the top exceeds its trim threshold. By default, glibc raises
both thresholds to fit the largest block that was ever freed, and gives threads separate heaps
(arenas). Each solver's thread would then keep the memory of its largest search for good.

So the bot fixes both thresholds, which stops glibc from raising them, and has all threads share one
heap.
"""

import ctypes
import platform

LARGE_BLOCK = 2 << 20
"""The mmap threshold, in bytes.

It is more than a table's picture needs, so each click reuses the memory of the click before.
"""
MOST_KEPT = 2 * LARGE_BLOCK
"""The trim threshold: the most free bytes that are kept at the top of the heap."""

# From glibc's malloc.h.
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8


def give_back_large_blocks() -> None:
    """Make glibc release large blocks as soon as they are freed, and use a single heap.

    Call this before any thread starts. It does nothing with another C library.
    """
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_THRESHOLD, LARGE_BLOCK)
        libc.mallopt(_M_TRIM_THRESHOLD, MOST_KEPT)
        # With one heap for all threads, what one search frees can be reused by the next.
        libc.mallopt(_M_ARENA_MAX, 1)
