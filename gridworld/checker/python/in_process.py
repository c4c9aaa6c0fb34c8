"""A student's Python file, run in this very process, since a browser cannot start another.

It is the child's own code that answers, but nothing is confined.
"""

from __future__ import annotations

import builtins
import json
import os
import pickle
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from importlib.machinery import SourceFileLoader
from threading import Condition
from typing import Any, ClassVar

from gridworld.maze import Maze
from gridworld.search.space import Space
from gridworld.trace.event import line_in

from .child import serve_one
from .child.calls import Caller
from .child.confinement import Watchdog
from .child.loading import STAND_INS
from .child.recorder import StopRun
from .runner import PythonRunner

SLOWER = 3  # times the usual time is allowed: a browser is slower, and has only the wall clock


class InProcessRunner(PythonRunner):
    """Lines are counted as usual. Time is limited only if something calls `pulse` now and then."""

    _serving: ClassVar[InProcessRunner | None] = None

    def __init__(self, path: str, teachers_file: str = "") -> None:
        super().__init__(path, teachers_file)
        self._caller: Caller | None = None
        self._undo = ExitStack()

    @classmethod
    def pulse(cls, *_: object) -> None:
        """A signal's handler, which stops the student's code once its time is up."""
        runner = cls._serving
        if runner and runner._caller and runner._caller.watchdog.is_overdue(SLOWER):
            runner._time_out(runner._caller)

    def _time_out(self, caller: Caller) -> None:
        if line := line_in(self.path):
            caller.recorder.report("endless:timeout", line=line)
            self._timed_out = True
            raise StopRun

    def within_reach(self, path: str) -> str:
        """Every file is."""
        return path

    def exchange(self, message: object, seconds: float) -> Iterator[Any]:
        """As with a second process, each side gets copies, and a time-out is the end of it."""
        self._replies: list[str] = []
        self._timed_out = False
        with redirect_stdout(sys.stdout), redirect_stderr(sys.stderr):  # the Caller takes both
            caller = self._caller or self._begin()
            InProcessRunner._serving = self
            try:
                with suppress(StopRun):
                    serve_one(pickle.loads(pickle.dumps(message)), caller)
            finally:
                InProcessRunner._serving = None
        yield from map(json.loads, self._replies)
        if self._timed_out:
            raise TimeoutError

    def close(self) -> None:
        """Put back all that the Caller has taken over."""
        self._caller = None
        self._undo.close()

    def _begin(self) -> Caller:
        self.restarts += 1
        self._undo.enter_context(python_put_back(os.path.dirname(self.path)))
        caller = self._caller = Caller(self.path, self._send, Watchdog(self._send))
        if sys.platform == "emscripten":  # with no other thread, an empty queue.Queue stays so
            real = Condition.wait

            def wait(condition: Condition, timeout: float | None = None) -> bool:
                if timeout is None:
                    self._time_out(caller)
                return real(condition, timeout)

            setattr(Condition, "wait", wait)  # noqa: B010
        return caller

    def _send(self, reply: Any) -> None:
        if not self._timed_out:
            self._replies.append(json.dumps(reply))


@contextmanager
def python_put_back(folder: str) -> Iterator[None]:
    """Let the files in a folder be imported. Then forget them, and undo what was replaced."""
    library = Maze, Space, sys.modules["gridworld"]
    owners = builtins, os, signal, sys, time, SourceFileLoader, Condition, *library
    before = [(owner, dict(vars(owner))) for owner in owners]
    modules, depth = set(sys.modules), sys.getrecursionlimit()
    sys.path, sys.meta_path = [folder, *sys.path], list(sys.meta_path)
    sys.dont_write_bytecode = True
    try:
        yield
    finally:
        for owner, names in before:
            for name, value in list(vars(owner).items()):
                if name not in names and not isinstance(value, type(sys)):
                    delattr(owner, name)
                elif value is not names.get(name, value):
                    setattr(owner, name, names[name])
        sys.setrecursionlimit(depth)
        for name in sys.modules.keys() - modules:
            spec = getattr(sys.modules[name], "__spec__", None)
            if not spec or str(spec.origin).startswith((folder + os.sep, STAND_INS, "None")):
                del sys.modules[name]
