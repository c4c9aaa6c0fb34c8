"""Limits on time and memory. For those on files and the network, see audit.py."""

from __future__ import annotations

import builtins
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import Any

MEMORY = 2**29  # with the checker itself, this fits in the 768 MB that Gradescope gives
LARGEST_FILE = 2**26
STACK = 2**26  # bytes: room for a recursion that sys.setrecursionlimit has allowed
WAITING = 3  # how many times its processor time a run may spend idle
IDLE = 0.02  # the share of a processor below which it is idle, and not just short of turns
IMPORTING = 120  # seconds, on a very busy machine with nothing cached

_sleep = time.sleep  # the student's own time.sleep is made to return at once


def confine() -> None:
    """Limit this process's memory and, on Windows, tie the lives of its children to its own."""
    if sys.platform == "win32":
        import ctypes

        join_job(ctypes.windll.kernel32)
    else:
        import resource

        with suppress(ValueError, OSError):  # macOS may refuse, and then the Watchdog does it
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_FSIZE, (LARGEST_FILE, LARGEST_FILE))


def join_job(kernel: Any) -> None:
    """Put this process in a Windows job object, which ends all that is in it when we end."""
    import ctypes
    from ctypes import c_int64, c_size_t, c_uint32, c_void_p

    class Limits(ctypes.Structure):  # JOBOBJECT_EXTENDED_LIMIT_INFORMATION
        _fields_ = [
            ("time_limits", c_int64 * 2),
            ("flags", c_uint32),
            ("working_set", c_size_t * 2),
            ("process_count", c_uint32),
            ("affinity", c_size_t),
            ("priorities", c_uint32 * 2),
            ("io_counters", c_int64 * 6),
            ("process_memory", c_size_t),
            ("other_memory", c_size_t * 3),
        ]

    limit_memory, kill_on_close, extended_limits = 0x0100, 0x2000, 9
    limits = Limits(flags=limit_memory | kill_on_close, process_memory=MEMORY)
    kernel.CreateJobObjectW.restype = c_void_p
    job, this_process = c_void_p(kernel.CreateJobObjectW(None, None)), c_void_p(-1)
    kernel.SetInformationJobObject(
        job, extended_limits, ctypes.byref(limits), ctypes.sizeof(limits)
    )
    kernel.AssignProcessToJobObject(job, this_process)


class Watchdog:
    """Knows when a request has taken too long. It counts processor time, since a busy machine
    stretches the clock's, and none that goes on importing a library."""

    def __init__(self, send: Callable[[str], None]) -> None:
        self._send = send
        self._deadline: float | None = None  # in processor time
        self._seconds = 0.0
        self._moved = 0.0, 0.0  # the clock, and the processor time, when it last made progress
        self._import_began: float | None = None

    @contextmanager
    def allowing(self, seconds: float) -> Iterator[None]:
        """Allow this much processor time."""
        self._moved, self._seconds = (time.monotonic(), time.process_time()), seconds
        self._deadline = time.process_time() + seconds
        try:
            yield
        finally:
            self._deadline = None

    def hurry(self) -> None:
        """Allow only a moment more, in case a bare `except:` swallows the order to stop."""
        if self._deadline is not None:
            self._deadline = time.process_time() + 0.2

    def is_overdue(self, stretch: float) -> bool:
        """Whether so many times what was allowed has gone. For where no thread can `wait`."""
        spare = (stretch - 1) * self._seconds
        return self._deadline is not None and time.process_time() > self._deadline + spare

    def excuse_imports(self, *folders: str) -> None:
        """Stop the count during each import, unless it is of the student's own, in a folder."""
        real = builtins.__import__

        def is_theirs(name: str, arguments: tuple[Any, ...]) -> bool:
            stems = [os.path.join(folder, name.partition(".")[0]) for folder in folders]
            is_relative = len(arguments) == 4 and arguments[3] > 0
            return is_relative or any(os.path.exists(s + end) for s in stems for end in ("", ".py"))

        def excused(name: str, *arguments: Any, **keywords: Any) -> Any:
            if self._import_began or name in sys.modules or is_theirs(name, arguments):
                return real(name, *arguments, **keywords)
            self._import_began, before = time.monotonic(), time.process_time()
            try:
                return real(name, *arguments, **keywords)
            finally:
                if self._deadline is not None:
                    self._deadline += time.process_time() - before
                self._import_began = None

        vars(builtins)["__import__"] = excused

    def wait(self) -> bool:
        """Return when a limit is passed: True for memory, and False for time."""
        for tick in count():
            _sleep(0.05)
            deadline, importing = self._deadline, self._import_began
            if deadline is None:
                continue
            now, used = time.monotonic(), time.process_time()
            if tick % 5 == 0:
                self._send("importing" if importing else "busy")
            if importing and now < importing + IMPORTING:
                self._moved = now, used
                continue
            if used > self._moved[1] + IDLE * WAITING * self._seconds:
                self._moved = now, used
            if used > deadline or now > self._moved[0] + WAITING * self._seconds:
                break
            if _mac_memory() > MEMORY:
                return True
        return False


def _mac_memory() -> int:
    """The most bytes in use so far, on the one system that does not enforce our limit."""
    if sys.platform == "darwin":
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return 0
