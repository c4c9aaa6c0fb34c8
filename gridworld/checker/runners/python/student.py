"""A student's file, running in a process of its own."""

from __future__ import annotations

import json
import os
import signal
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from ..run import Run
from .child.confinement import WAITING

LONGEST_REPORT = 2**28
STARTING = 60  # seconds, on a very busy machine

# `-c` puts the current folder first, where a student's random.py would hide Python's. Our
# own folder goes there instead, so that the other process has the very same gridworld.
PROGRAM = (
    "import sys; sys.path[:] = [sys.argv[1], *filter(None, sys.path)]; "
    "from gridworld.checker.runners.python.child import main; main(sys.argv[2])"
)


class Student:
    """Use it in a `with`. If the process dies or is killed, the next request starts another."""

    def __init__(self, path: str, pulse: Callable[[int], None] | None = None) -> None:
        self.path = os.path.abspath(path)
        self.pulse = pulse
        self.restarts = -1
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Student:
        return self

    def __exit__(self, *error: object) -> None:
        self._kill()

    def ask(self, request: dict[str, Any]) -> list[Run]:
        """The Run of each call that a request leads to: always at least one."""
        runs: list[Run] = []
        wanted = len(request.get("mazes") or request["expressions"])
        try:
            channel = (self._process or self._start()).stdin
            assert channel
            channel.write(json.dumps(request).encode("ascii") + b"\n")
            channel.flush()
            # Its own Watchdog speaks first, unless one long operation is holding Python up.
            patience = WAITING * request["seconds"] + 0.5
            while (message := self._receive(patience)) != "ready":
                runs.append(Run(message))
                if len(runs) > wanted:
                    raise ValueError
                if runs[-1].ending != "returned":
                    patience = 0.5  # a bare `except:` may have swallowed our Stop
            if not runs:
                raise ValueError
        except (
            OSError,
            ValueError,
            TypeError,
            LookupError,
            AttributeError,
            OverflowError,
            RecursionError,
        ) as error:
            self._kill()
            if not runs or (runs[-1].ending == "returned" and len(runs) != wanted):
                runs = [
                    *runs[: wanted - 1],
                    Run({"ending": "timeout" if isinstance(error, TimeoutError) else "died"}),
                ]
        return runs

    def _start(self) -> subprocess.Popen[bytes]:
        package = str(Path(__file__).absolute().parents[4])
        process = self._process = subprocess.Popen(
            [sys.executable, "-c", PROGRAM, package, self.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=os.path.dirname(self.path),
            env=os.environ | {"PYTHONHASHSEED": "0"},  # so that a set's order can be repeated
            start_new_session=sys.platform != "win32",  # so that its children can be killed too
        )
        self.restarts += 1
        # A pipe cannot be read with a time limit on Windows, so a thread does the waiting.
        self._lines: deque[bytes] = deque()
        self._arrived = threading.Semaphore(0)
        reader = threading.Thread(
            target=_read, args=(process.stdout, self._lines, self._arrived), daemon=True
        )
        reader.start()
        self._receive(STARTING)
        return process

    def _receive(self, seconds: float) -> Any:
        deadline = time.monotonic() + seconds
        while not self._arrived.acquire(timeout=0.02):
            if time.monotonic() > deadline:
                raise TimeoutError
            if self.pulse:
                self.pulse(0)
        return json.loads(self._lines.popleft())

    def _kill(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError):
                if sys.platform == "win32":
                    process.kill()  # its job object takes its children with it
                else:
                    os.killpg(process.pid, signal.SIGKILL)
            with suppress(OSError):
                if process.stdin:
                    process.stdin.close()
            process.wait()


def _read(pipe: IO[bytes], lines: deque[bytes], arrived: threading.Semaphore) -> None:
    with pipe:
        while True:
            line = pipe.readline(LONGEST_REPORT)
            lines.append(line)
            arrived.release()
            if not line.endswith(b"\n") or len(lines) > 100:
                return
