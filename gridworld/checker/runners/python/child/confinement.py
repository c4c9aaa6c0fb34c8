"""Limits on time and memory. They stop accidents; they are no defence against an attack."""

from __future__ import annotations

import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

MEMORY = 2**30
WAITING = 3  # how many times its processor time a run may take by the clock, on a busy machine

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
    """A thread that reports a run which has taken too long, and then ends the process."""

    def __init__(self, report: Callable[[bool], None]) -> None:
        self._report = report  # told whether it was memory, and not time, that ran out
        self._deadlines: tuple[float, float] | None = None
        threading.Thread(target=self._watch, daemon=True).start()

    @contextmanager
    def allowing(self, seconds: float) -> Iterator[None]:
        """Allow this much processor time, which is the same however busy the machine is."""
        self._deadlines = time.process_time() + seconds, time.monotonic() + WAITING * seconds
        try:
            yield
        finally:
            self._deadlines = None

    def _watch(self) -> None:
        while True:
            _sleep(0.05)
            if deadlines := self._deadlines:
                full = _mac_memory() > MEMORY
                if full or time.process_time() > deadlines[0] or time.monotonic() > deadlines[1]:
                    try:
                        self._report(full)
                    finally:
                        os._exit(1)


def _mac_memory() -> int:
    """The most bytes in use so far, on the one system that does not enforce our limit."""
    if sys.platform == "darwin":
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return 0
