"""Limits how many large searches run at once, and returns their memory to the system."""

import sys
from collections.abc import Callable
from functools import cache
from threading import Semaphore

_M_ARENA_MAX = -8  # from glibc's malloc.h


class Busy(Exception):
    """The largest allowed number of large searches is already running."""


class SearchSlot:
    """One question's permission to run a large search.

    A question starts without a slot, and acquires one only if its search turns out to be large.
    """

    def __init__(self, slots: Semaphore) -> None:
        self._slots = slots
        self._held = False

    def acquire(self) -> None:
        """Take a slot unless this question already holds one. Raises `Busy` if none is free."""
        self._held = self._held or self._slots.acquire(blocking=False)
        if not self._held:
            raise Busy

    def close(self) -> None:
        """Give back the slot, if one was taken, and the memory that the search has freed."""
        if self._held:
            release_free_memory()
            self._slots.release()


def release_free_memory() -> None:
    """Ask glibc to return freed memory to the system, which it would otherwise keep."""
    _glibc("malloc_trim")(0)


def use_one_malloc_arena() -> None:
    """Make all threads allocate from one heap. This has an effect only with glibc.

    By default glibc gives each thread a heap of its own, called an arena, and each arena stays as
    large as the largest search that its thread has run. The setting applies to the whole process,
    so only a program that owns its process should make this call, before it starts any threads.
    """
    _glibc("mallopt")(_M_ARENA_MAX, 1)


@cache
def _glibc(name: str) -> Callable[..., object]:
    """The glibc function of that name or, on other systems, a function that does nothing."""
    import ctypes

    library = ctypes.CDLL(None) if sys.platform == "linux" else None
    return getattr(library, name, lambda *arguments: None)
