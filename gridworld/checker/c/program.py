"""A compiled answer, running in a process of its own. See runtime/recorder.c for the other end."""

from __future__ import annotations

import os
import queue
import subprocess
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import IO

from gridworld.checker.confinement.scratch import Scratch, end

MARK = b"\x1e\x1f"
READY = MARK + b"ready"
LONGEST_REPLY = 2**26
STARTING = 20  # seconds, on a very busy machine

# Our runtime finds leaks, catches signals and knows the line, so the sanitizers need not.
SETTINGS = {
    "ASAN_OPTIONS": "detect_leaks=0:symbolize=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:"
    "detect_stack_use_after_return=1:malloc_context_size=0:verify_asan_link_order=0:"
    "allocator_may_return_null=1:quarantine_size_mb=1",
    "UBSAN_OPTIONS": "symbolize=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0",
    "MallocNanoZone": "0",  # or macOS prints a warning
}


class Stuck(Exception):
    """The program did not answer. `said` is what it had written."""

    def __init__(self, said: bytes) -> None:
        self.said = said


class CProgram:
    """If the process dies or is stopped, the next request starts another."""

    def __init__(self, path: Path, scratch: Scratch) -> None:
        self.path, self.scratch = path, scratch
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        """Have it ready for a request, or raise Stuck."""
        if self._process:
            return
        try:
            self._process = self.scratch.start(
                [str(self.path)],
                SETTINGS,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
        except OSError as error:
            raise Stuck(str(error).encode()) from None
        # A pipe cannot be read with a time limit on Windows, so a thread does the waiting.
        self._chunks: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        reading = (self._process.stdout, self._chunks)
        threading.Thread(target=_read, args=reading, daemon=True).start()
        greeting = self._receive(STARTING)
        if READY not in greeting:
            raise Stuck(greeting)

    def ask(self, request: str, seconds: float) -> bytes:
        """All that one run wrote. It raises Stuck if that takes too long, or is too much."""
        self.start()
        assert self._process and self._process.stdin
        with suppress(OSError):  # then the reply will be empty
            self._process.stdin.write(request.encode("ascii"))
            self._process.stdin.flush()
        return self._receive(seconds)

    def stop(self) -> None:
        """End the process, if there is one."""
        process, self._process = self._process, None
        if process:
            end(process)

    def _receive(self, seconds: float) -> bytes:
        """What it writes until it is ready again, or ends."""
        reply, deadline = bytearray(), time.monotonic() + seconds
        while not reply[-16:].rstrip().endswith(READY):
            if time.monotonic() > deadline or len(reply) > LONGEST_REPLY:
                self.stop()
                raise Stuck(bytes(reply[: 2**20]))
            try:
                chunk = self._chunks.get(timeout=0.02)  # briefly, so that it can be cancelled
            except queue.Empty:
                continue
            if not chunk:
                self.stop()
                break
            reply += chunk
        return bytes(reply)


def _read(pipe: IO[bytes], chunks: queue.SimpleQueue[bytes]) -> None:
    with pipe, suppress(OSError):
        while chunk := os.read(pipe.fileno(), 2**16):
            chunks.put(chunk)
    chunks.put(b"")
