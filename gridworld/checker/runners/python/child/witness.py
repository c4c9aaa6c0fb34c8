"""Writes down what a student's code does, and stops it if it will not stop itself."""

from __future__ import annotations

import io
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import wraps
from types import FrameType
from typing import Any, NoReturn

from .....lab import LabMaze
from .....maze import Maze
from .....search.space import Space
from .....square import Square
from .variables import Variables

MOST_PRINTED = 1500


class Stop(BaseException):
    """Unwinds a student's code. It is no Exception, so `except Exception` lets it by."""


class Witness:
    """The events of one call: (kind, row, col, line)."""

    def __init__(self, path: str, send: Callable[[Any], None]) -> None:
        self.path, self.send = path, send
        self.forbidden: Sequence[str] = ()
        for name in "markReachable", "expand", "checkAndAdd", "squares_beside":
            self._guard(Maze, name, name)
        self._guard(Space, "__init__", "solve")
        self.begin()

    def begin(self) -> None:
        """Forget the last call."""
        self.events: list[tuple[Any, ...]] = []
        self.variables: Variables | None = None
        self.lines = self.depth = self.calls = 0
        self.most_calls = sys.maxsize
        self.reported = False
        self.output = sys.stdout = sys.stderr = _Output()

    @contextmanager
    def watching(
        self, most_lines: int, detail: bool = False, forbidden: Sequence[str] = ()
    ) -> Iterator[None]:
        """Count the student's lines, which tells an endless loop the same way on any machine."""
        self.most_lines, self.forbidden = most_lines, forbidden
        self.variables = Variables(self.events) if detail else None
        before = sys.gettrace()
        if most_lines:
            sys.settrace(self._on_call)
        try:
            yield
        finally:
            sys.settrace(before)
            self.forbidden = ()

    def event(self, kind: str, square: Square) -> None:
        """Write down something done to a Square."""
        if kind != "blocked":
            self.calls += 1
        elif len(self.events) > self.most_calls:  # looking is no fault, however often
            return
        self.events.append((kind, square.rowNum, square.colNum, self._line(sys._getframe())))
        if self.calls > self.most_calls:
            self.stop("endless", line=self.events[-1][3])

    def expect(self, maze: Maze) -> None:
        """Allow more visits than a wall follower could need, or than recursion could make."""
        self.most_calls = 12 * maze.height * maze.width + 1000

    def listen_to(self, maze: Maze) -> None:
        """Count each marking of one of this Maze's Squares as a visit."""
        self.expect(maze)
        maze.engine.on_mark = lambda square: self.event("visit", square)

    def report(self, ending: str, **facts: Any) -> None:
        """Send the checker all that is known of this call, once."""
        if not self.reported:
            self.reported = True
            facts |= {
                "ending": ending,
                "prints": self.output.text,
                "lines": self.lines,
                "depth": self.depth,
            }
            facts |= self.variables.facts() if self.variables else {"events": list(self.events)}
            self.send(facts)

    def stop(self, ending: str, **facts: Any) -> NoReturn:
        """Report first, since a bare `except:` may swallow the Stop."""
        self.report(ending, **facts)
        raise Stop

    def line_of_main_thread(self) -> int:
        """Where the student's code is now, for another thread to ask."""
        return self._line(sys._current_frames().get(threading.main_thread().ident or 0))

    def _line(self, frame: FrameType | None) -> int:
        while frame and frame.f_code.co_filename != self.path:
            frame = frame.f_back
        return frame.f_lineno or 0 if frame else 0

    def _on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        if frame.f_code.co_filename != self.path:
            return None
        caller, depth = frame.f_back, 1
        while caller and self.depth < 6:  # deep enough to show that it is recursive
            depth += caller.f_code is frame.f_code
            caller = caller.f_back
        self.depth = max(self.depth, depth)
        return self._on_line

    def _on_line(self, frame: FrameType, event: str, argument: object) -> Any:
        self.lines += 1
        if self.variables:
            self.variables.look(frame)
        if self.lines > self.most_lines:
            self.stop("endless", line=frame.f_lineno or frame.f_code.co_firstlineno)
        return self._on_line

    def _guard(self, owner: type, method: str, name: str) -> None:
        """Stop a call of the library's own answer, in an exercise that forbids it."""
        real = getattr(owner, method)

        @wraps(real)
        def guarded(*arguments: Any, **keywords: Any) -> Any:
            if name in self.forbidden:
                self.stop("inherited", message=name, line=self._line(sys._getframe()))
            return real(*arguments, **keywords)

        setattr(owner, method, guarded)


class WatchedLab(LabMaze):
    """The lab's maze, telling a Witness what is asked of it."""

    def __init__(self, maze: Maze, witness: Witness, show_exit: bool) -> None:
        super().__init__(maze, show_exit=show_exit)
        self._witness = witness
        witness.expect(maze)

    def is_wall(self, cell: tuple[int, int]) -> bool:
        blocked = super().is_wall(cell)
        if blocked and self._witness.variables:
            self._witness.event("blocked", self._square(cell))
        return blocked

    def visit(self, cell: tuple[int, int]) -> bool:
        self._witness.event("visit", self._square(cell))
        return super().visit(cell)

    def mark_path(self, cell: tuple[int, int]) -> None:
        self._witness.event("path", self._square(cell))
        super().mark_path(cell)


class _Output(io.TextIOBase):
    """Keeps the beginning of what is printed."""

    text = ""
    encoding = "utf-8"

    def write(self, text: str) -> int:
        if len(self.text) < MOST_PRINTED:
            self.text += text[: MOST_PRINTED - len(self.text)]
        return len(text)

    def reconfigure(self, **settings: object) -> None:
        """Students on Windows often begin with this."""
