"""Loads the student's file afresh for each request, and calls it."""

from __future__ import annotations

import gc
import sys
import time
from collections.abc import Callable
from types import ModuleType
from typing import Any

from .....engine.building import from_plan
from .....engine.userfiles import classes_in, notation_with
from .....formats import native
from .....formats.document import Document
from .....lab import LabMaze
from .....maze import Maze
from .....support import colours  # noqa: F401  (the questions in probes.py use it)
from .errors import Absent, report_of
from .leftovers import leftovers
from .loading import Loader
from .witness import Stop, WatchedLab, Witness


class Caller:
    """Answers the checker's requests, with one report for each call of the student's code."""

    def __init__(self, path: str, send: Callable[[Any], None]) -> None:
        self.witness = Witness(path, send)
        self.loader = Loader(path)
        self.path = path

    def answer(self, request: dict[str, Any]) -> None:
        """Load the file once, and call it on each maze or evaluate each expression."""
        witness = self.witness
        witness.begin()
        try:
            module = self.loader.load(quiet=not request.get("lines"))
            for text in request.get("mazes", ()):
                witness.begin()
                (self._time if request.get("timed") else self._call)(module, text, request)
            for expression in request.get("expressions", ()):
                witness.begin()
                names = {"gridworld": sys.modules["gridworld"], **vars(module)}
                exec(request["preamble"], names)
                with witness.watching(request["lines"]):
                    value = repr(eval(expression, names))
                witness.report("returned", value=value[:200])
        except Stop:
            pass  # the Witness has reported it already
        except BaseException as error:  # SystemExit and KeyboardInterrupt are the student's too
            witness.report("error", **report_of(error, self.path))

    def time_is_up(self, out_of_memory: bool) -> None:
        """Called on the Watchdog's thread."""
        line = self.witness.line_of_main_thread()
        if out_of_memory:
            self.witness.report("error", error="MemoryError", line=line)
        else:
            self.witness.report("timeout", line=line)

    def _call(self, module: ModuleType, text: str, request: dict[str, Any]) -> None:
        witness = self.witness
        watching = witness.watching(
            request["lines"], request.get("detail", False), request["forbidden"]
        )
        if request["subclass"]:
            with watching:
                maze = _build(_subclass_in(module), text, request)
                witness.listen_to(maze)
                maze.markReachable(maze.start)
                left = leftovers(maze, request["exercise"])
            witness.report("returned", **left)
        else:
            solve, maze = _solve_in(module), _build(Maze, text, request)
            lab = WatchedLab(maze, witness, show_exit=request["exercise"] == "astar")
            with watching:
                value = solve(lab)
            witness.report("returned", value=repr(value)[:200])

    def _time(self, module: ModuleType, text: str, request: dict[str, Any]) -> None:
        """Report the processor time of one unwatched call."""
        kind = _subclass_in(module) if request["subclass"] else Maze
        seconds, calls = 0.0, 0
        while seconds < 0.04 and calls < 200:  # on Windows this clock moves in 16 ms ticks
            maze = _build(kind, text, request)
            lab = LabMaze(maze, show_exit=request["exercise"] == "astar")
            gc.disable()
            began = time.process_time()
            maze.markReachable(maze.start) if request["subclass"] else _solve_in(module)(lab)
            seconds, calls = seconds + time.process_time() - began, calls + 1
            gc.enable()
        self.witness.report("returned", seconds=seconds / calls)


def _build(kind: type[Maze], text: str, request: dict[str, Any]) -> Maze:
    """An unmarked Maze, from the checker's text or the window's JSON."""
    if not text.startswith("{"):
        maze = kind.from_text(text, mark=False)
    else:
        known = notation_with(request["occupants"])
        maze = from_plan(kind, native.read(Document(text.encode(), known, "")), known, mark=False)
    Maze.clear_marks(maze)  # in case a subclass's constructor has marked it all the same
    return maze


def _solve_in(module: ModuleType) -> Callable[[LabMaze], object]:
    solve = vars(module).get("solve")
    if not callable(solve):
        raise Absent("your file has no function called solve.", "solve", vars(module))
    return solve  # type: ignore[no-any-return]


def _subclass_in(module: ModuleType) -> type[Maze]:
    kinds = classes_in(module, Maze)
    if not kinds:
        raise Absent("your file has no subclass of Maze. One begins: class MyMaze(Maze):", "", ())
    return kinds[-1]
