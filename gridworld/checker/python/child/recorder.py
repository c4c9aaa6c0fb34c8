"""Writes down what a student's code does, and stops it if it will not stop itself."""

from __future__ import annotations

import io
import sys
from collections.abc import Callable, Sequence
from functools import wraps
from types import FrameType
from typing import Any, NoReturn

from gridworld.checker.run import Request
from gridworld.engine.positions import Position
from gridworld.maze import Maze
from gridworld.search.space import Space
from gridworld.support.lines import following
from gridworld.trace.event import line_in

from .stepper import Stepper

MOST_PRINTED, MOST_WATCHED = 1500, 30_000  # bytes, in a report and in the window


class StopRun(BaseException):
    """Unwinds a student's code. It is no Exception, so `except Exception` lets it by."""


class RunRecorder:
    """The events of one call: (kind, cell, line)."""

    def __init__(self, path: str, send: Callable[[Any], None], hurry: Callable[[], None]) -> None:
        self.path, self.send, self.hurry = path, send, hurry
        self.forbidden: Sequence[str] = ()
        self.source = ""  # of the code that is being run
        for name in "markReachable", "expand", "checkAndAdd", "squares_beside":
            self._guard(Maze, name, name)
        self._guard(Space, "__init__", "solve")
        self.take_over_printing()
        self.begin()

    def take_over_printing(self) -> None:
        """Have all that is printed come here, whatever the student's code has done to stdout."""
        self.output = _Output()
        sys.stdout = sys.stderr = io.TextIOWrapper(
            self.output, "utf-8", "backslashreplace", "\n", write_through=True
        )

    def begin(self) -> None:
        """Forget the last call."""
        self.events: list[tuple[Any, ...]] = []
        self.stepper: Stepper | None = None
        self.observers: Sequence[Any] = ()
        self.lines = self.depth = self.calls = 0
        self.most_calls = sys.maxsize
        self.reported = False
        self.known: dict[str, Any] = {}  # more to report, however the call ends
        self.output.kept = b""

    def watch(self, call: Callable[[], object], request: Request, shape: Position) -> object:
        """Count the student's lines, which tells an endless loop the same way on any machine."""
        self.most_lines, self.forbidden = request.lines, request.forbidden
        self.observers = request.observers
        if request.detail:
            self.output.most = MOST_WATCHED if request.by_line else MOST_PRINTED
            self.stepper = Stepper(
                self.source, shape, self.events, self.output.text, request.by_line
            )
            self.observers = [self.stepper]
        # More visits than a wall follower could need, or than recursion could make.
        self.most_calls = 12 * shape[0] * shape[1] + 1000
        try:
            if not request.lines:
                return call()
            with following(self.path.__eq__, self._on_line, self._on_call):
                return call()
        finally:
            self.forbidden = ()

    def tell(self, kind: str, cell: Position, line: int) -> None:
        """Write down an event."""
        if kind != "blocked":
            self.calls += 1
        elif len(self.events) > self.most_calls:  # looking is no fault, however often
            return
        self.events.append((kind, cell, line))
        if self.calls > self.most_calls:
            self.stop("endless", line=line)

    def where(self) -> int:
        """The student's line that is running."""
        return line_in(self.path)

    def report(self, ending: str, **facts: Any) -> None:
        """Send the checker all that is known of this call, once."""
        if not self.reported:
            self.reported = True
            facts |= self.known | {
                "ending": ending,
                "prints": self.output.text(),
                "lines": self.lines,
                "depth": self.depth,
            }
            facts |= self.stepper.facts() if self.stepper else {"events": list(self.events)}
            self.send(facts)

    def stop(self, ending: str, **facts: Any) -> NoReturn:
        """Report first, since a bare `except:` may swallow the StopRun."""
        self.report(ending, **facts)
        self.hurry()
        raise StopRun

    def _on_call(self, frame: FrameType, event: str, argument: object) -> None:
        if self.depth < 6:  # deep enough to show that it is recursive
            caller, depth, code, names = frame.f_back, 1, frame.f_code, frame.f_globals
            while caller:
                if caller.f_globals is names and caller.f_code is code:  # f_code is audited: slow
                    depth += 1
                caller = caller.f_back
            self.depth = max(self.depth, depth)
        for observer in self.observers:
            observer.look(frame, event, argument)

    def _on_line(self, frame: FrameType, event: str, argument: object) -> None:
        self.lines += 1
        for observer in self.observers:
            observer.look(frame, event, argument)
        if self.lines > self.most_lines:
            self.stop("endless", line=frame.f_lineno or frame.f_code.co_firstlineno)

    def _guard(self, owner: type, method: str, name: str) -> None:
        """Stop a call of the library's own answer, in an exercise that forbids it."""
        real = getattr(owner, method)

        @wraps(real)
        def guarded(*arguments: Any, **keywords: Any) -> Any:
            if name in self.forbidden:
                self.stop("inherited", fields={"name": name}, line=self.where())
            return real(*arguments, **keywords)

        setattr(owner, method, guarded)


class _Output(io.BytesIO):
    """Keeps the beginning of what is printed."""

    kept, most = b"", MOST_PRINTED

    def text(self) -> str:
        return self.kept.decode("utf-8", "replace")

    def write(self, data: Any) -> int:
        self.kept += bytes(data[: self.most - len(self.kept)])
        return len(data)

    def close(self) -> None:
        """A student who wraps sys.stdout.buffer anew drops our wrapper, which would close it."""
