"""A student's Python file, running in a process of its own."""

from __future__ import annotations

import json
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from queue import Empty, SimpleQueue
from typing import IO, Any

from gridworld.checker.confinement.reach import PACKAGE, import_path
from gridworld.checker.confinement.scratch import Scratch, end
from gridworld.checker.python.child.confinement import IMPORTING, WAITING
from gridworld.checker.run import Request
from gridworld.course.run import Run
from gridworld.support.errors import MazeError

from .reports import run_from
from .wording import WORDING

LONGEST_REPORT = 2**28
MOST_UNREAD = 10_000  # reports
GARBLED = OSError, ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError

# The other process has the very same gridworld, but not the folder around it, which may be a clone
# with the model answers in it. Nor the current folder, where a random.py would hide Python's.
PROGRAM = """
import gc, sys
gc.disable()
package, answer, reach, *sys.path[:] = sys.argv[1:]
from importlib.util import module_from_spec, spec_from_file_location
spec = spec_from_file_location("gridworld", package)
sys.modules["gridworld"] = module_from_spec(spec)
spec.loader.exec_module(sys.modules["gridworld"])
from gridworld.checker.python.child import main
main(answer, reach)
"""
SETTINGS = {
    "PYTHONHASHSEED": "0",  # so that a set's order can be repeated
    "MPLBACKEND": "agg",  # so that pyplot.show() waits for nobody
    "OPENBLAS_NUM_THREADS": "1",  # NumPy sets memory aside for each
    "SDL_VIDEODRIVER": "dummy",  # so that pygame needs no screen
}


class PythonRunner:
    """If its process dies or is killed, the next request starts another."""

    wording = WORDING

    def __init__(self, path: str, teachers_file: str = "") -> None:
        self.path, self.teachers_file = os.path.abspath(path), teachers_file
        self._scratch: Scratch | None = None
        self.restarts = -1
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def scratch(self) -> Scratch:
        """It is made when it is first needed, and afresh for each process."""
        self._scratch = self._scratch or Scratch(self.path, self.teachers_file)
        return self._scratch

    def within_reach(self, path: str) -> str:
        """A copy of a file, where the student's process may read it."""
        return str(self.scratch.copy(path))

    def run(self, request: Request) -> list[Run]:
        """The Run of each call that a request leads to: always at least one."""
        copies = [*map(self.within_reach, request.occupants)]
        runs: list[Run] = []
        wanted, ending = len(request.cases), "crash:died"
        try:
            for report in self.exchange(request._replace(occupants=copies), request.seconds):
                if len(runs) == wanted:
                    raise ValueError
                runs.append(run_from(report))
        except MazeError:
            raise
        except GARBLED as error:
            self.close()
            ending = "endless:timeout" if isinstance(error, TimeoutError) else ending
        if not runs or (runs[-1].ending == "returned" and len(runs) < wanted):
            if len(runs) + 1 < wanted and not request.prompt:  # some reports may have been lost
                return self.run(request._replace(prompt=True))
            runs.append(Run(ending))
        return runs

    def exchange(self, message: object, seconds: float) -> Iterator[Any]:
        """Send a Request, or anything with `seconds` and `serve(caller)`, and give the replies.

        After one of the GARBLED errors, close the Runner.
        """
        channel = (self._process or self._start()).stdin
        assert channel
        channel.write(pickle.dumps(message))
        channel.flush()
        # Its own Watchdog speaks first, unless one long operation is holding Python up.
        patience = usual = WAITING * seconds + 0.5
        while (reply := self._receive(patience)) != "ready":
            patience = IMPORTING if reply == "importing" else usual
            if reply not in ("busy", "importing"):
                yield reply

    def close(self) -> None:
        """End the process, and any that it has started, and delete what they wrote."""
        if self._process:
            end(self._process)
        if self._scratch:
            self._scratch.close()
        self._process = self._scratch = None

    def _start(self) -> subprocess.Popen[bytes]:
        scratch, package = self.scratch, os.path.join(PACKAGE, "__init__.py")
        arguments = [package, str(scratch.answer), json.dumps(scratch.reach), *import_path()]
        self.restarts += 1
        # A pipe cannot be read with a time limit on Windows, so a thread does the waiting.
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        try:
            process = self._process = scratch.start(
                [sys.executable, "-c", PROGRAM, *arguments],
                SETTINGS,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
            threading.Thread(target=_read, args=(process.stdout, self._lines), daemon=True).start()
            while self._receive(IMPORTING, raw=True) != b'"ready"\n':
                pass  # Python's own start-up files may print
        except (OSError, ValueError) as error:
            self.close()
            why = getattr(error, "strerror", None) or "it stopped before it was ready"
            raise MazeError(
                f"the checker could not start a second Python ({sys.executable}): {why}.\n"
                "That is no fault of the file being checked."
            ) from None
        return process

    def _receive(self, seconds: float, raw: bool = False) -> Any:
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            try:
                line = self._lines.get(timeout=0.02)  # briefly, so that it can be cancelled
            except Empty:
                continue
            return line if raw and line else json.loads(line.decode("ascii"))
        raise TimeoutError


def _read(pipe: IO[bytes], lines: SimpleQueue[bytes]) -> None:
    with pipe:
        while True:
            lines.put(line := pipe.readline(LONGEST_REPORT))
            if not line.endswith(b"\n") or lines.qsize() > MOST_UNREAD:
                return
