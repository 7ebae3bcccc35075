"""Settings of the whole process that save CPU and memory. The bot works without any of them."""

import asyncio
import ctypes
import gc
import platform
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.paint.cache import STORE

_MMAP_THRESHOLD, _TRIM_THRESHOLD, _ARENA_MAX = -3, -1, -8
"""Numbers from glibc's malloc.h."""
_MB = 2**20


def new_event_loop() -> asyncio.AbstractEventLoop:
    make: Callable[[], asyncio.AbstractEventLoop] = asyncio.new_event_loop
    with suppress(ImportError):  # There is none for Windows.
        from uvloop import new_event_loop as make
    return make()


def tune_malloc() -> None:
    """Makes all threads share one heap, which keeps enough free memory for a frame or two.

    By default glibc gives each thread a heap that never shrinks, and maps and unmaps a frame's memory at
    every press.
    """
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        STORE.release_memory = partial(libc.malloc_trim, 0)
        libc.mallopt(_ARENA_MAX, 1)
        libc.mallopt(_MMAP_THRESHOLD, 2 * _MB)
        libc.mallopt(_TRIM_THRESHOLD, 4 * _MB)


def settle() -> None:
    """Call after startup. It exempts all loaded objects from garbage collection, which delays presses."""
    gc.collect()
    gc.freeze()
