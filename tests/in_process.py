"""The student's side of the checker, run in this process: quick, and seen by coverage."""

import builtins
import json
import os
import signal
import sys
import time
from importlib.machinery import SourceFileLoader

import pytest

import gridworld
from gridworld.checker import languages
from gridworld.checker.python.child.calls import Caller
from gridworld.checker.python.child.confinement import Watchdog
from gridworld.checker.python.reports import run_from
from gridworld.checker.python.wording import WORDING

METHODS = "display", "markReachable", "expand", "checkAndAdd", "squares_beside"
TAKEN_OVER = [
    *((gridworld.Maze, name) for name in METHODS),
    (gridworld.Space, "__init__"),
    (gridworld, "check"),
    (builtins, "input"),
    (time, "sleep"),
    (os, "system"),
    (signal, "signal"),
    (SourceFileLoader, "get_code"),
    (sys, "stdout"),
    (sys, "stderr"),
]


class InProcess:
    """A Runner with no limit on time or memory, so give it no loop at the top level."""

    wording, restarts = WORDING, 0

    def __init__(self, path, teachers_file=""):
        self.path, self.reports, self.patch = os.path.abspath(path), [], pytest.MonkeyPatch()
        for owner, name in TAKEN_OVER:
            self.patch.setattr(owner, name, getattr(owner, name))  # so that it is put back
        self.patch.setattr(sys, "meta_path", list(sys.meta_path))
        self.patch.setattr(sys, "path", [os.path.dirname(self.path), *sys.path])
        self.patch.setattr(sys, "dont_write_bytecode", True)
        self.limit = sys.getrecursionlimit()
        self.caller = Caller(self.path, self.reports.append, Watchdog(self.reports.append))

    def run(self, request):
        self.reports.clear()
        self.caller.answer(request)
        return [run_from(json.loads(json.dumps(report))) for report in self.reports]

    def close(self):
        vars(builtins).pop("display", None)
        self.patch.undo()
        sys.setrecursionlimit(self.limit)
        for name in "util", "game", "IPython", "IPython.display":
            sys.modules.pop(name, None)


@pytest.fixture
def in_process(monkeypatch):
    """Python answers are run here, and no faulty line is sought."""
    monkeypatch.setattr(languages, "PYTHON", languages.Language(InProcess))
