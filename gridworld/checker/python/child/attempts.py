"""The two jobs that the search for a repair sends to the student's process."""

from __future__ import annotations
import __future__

import ast
import queue
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from itertools import pairwise
from types import CodeType, FrameType, ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

from gridworld.checker.changes import Change
from gridworld.checker.run import Request
from gridworld.support.lines import at_most

from .survey import Survey

if TYPE_CHECKING:
    from .calls import Caller

DEFINITION = re.compile(r"^(@.*\n)*(def |class |if __name__)", re.MULTILINE)
BARE_EXCEPT = re.compile(r"\bexcept\s*:")  # it would swallow the StopRun that ends an endless loop
FLAGS = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT  # for a notebook. No other file with one gets this far.
LINES_TO_LOAD = 20_000
EVENTS_KEPT = 30
REPLY_SIZE = 10  # changes


class Coverage:
    """An observer, which notes the lines that run."""

    def __init__(self) -> None:
        self.lines: set[tuple[str, int]] = set()

    def look(self, frame: FrameType, event: str, argument: object) -> None:
        """Each definition is compiled alone, so a line's number is not enough."""
        if (name := frame.f_code.co_name)[0] != "<" or name == "<module>":  # not a comprehension
            self.lines.add((name, frame.f_lineno))


class Attempts(NamedTuple):
    """Answer one Request with each of many changed sources.

    Each reply is a list, with a list of reports for each of a few changes.
    """

    source: str
    changes: Sequence[Change]
    request: Request
    seconds: float  # for each

    def serve(self, caller: Caller) -> None:
        """Do it."""
        warnings.simplefilter("ignore", SyntaxWarning)
        unsent: list[list[Any]] = []
        request = self.request._replace(observers=[coverage := Coverage()])

        def keep(report: dict[str, Any]) -> None:
            if report["ending"] != "returned":  # its first fault is early, or is its ending
                del report["events"][EVENTS_KEPT:]
            unsent[-1].append(report | {"prints": "", "covered": len(coverage.lines)})
            coverage.lines.clear()
            if report["ending"] == "endless:timeout":  # the process is about to end
                caller.send(unsent)

        send, caller.recorder.send = caller.recorder.send, keep
        try:
            for change in self.changes:
                unsent.append([])
                source = BARE_EXCEPT.sub("except Exception:", change.applied_to(self.source))
                if pieces := _pieces(source, caller.path):
                    with caller.watchdog.allowing(self.seconds), never_waiting():
                        caller.answer(request, partial(_load, caller, pieces))
                if len(unsent) == REPLY_SIZE or change is self.changes[-1]:
                    caller.send(unsent)
                    unsent = []
        finally:
            caller.recorder.send = send


class Surveying(NamedTuple):
    """Answer some Requests, and after each send all that the Survey has seen so far."""

    source: str
    requests: Sequence[Request]
    seconds: float

    def serve(self, caller: Caller) -> None:
        """Do it."""
        survey = Survey(self.source, caller.path, FLAGS)
        hooks = {"__value__": survey.value, "__statement__": survey.statement}
        for request in self.requests:
            with never_waiting():
                caller.answer(request, partial(_load, caller, [survey.code], hooks))
            caller.send({"survey": survey.facts()})


@contextmanager
def never_waiting() -> Iterator[None]:
    """An empty queue.Queue waits for ever, in no lines at all. Make it raise Empty."""
    usual, queue.Queue.get.__defaults__ = queue.Queue.get.__defaults__, (False, None)
    try:
        yield
    finally:
        queue.Queue.get.__defaults__ = usual


def _load(
    caller: Caller, pieces: Sequence[CodeType], names: dict[str, Any] | None = None
) -> ModuleType:
    """The module. Its top level may try its own search, which a change can make endless."""
    if caller.loader.as_main:  # its top level is the call, whose lines are being counted
        return caller.loader.run(pieces, names)
    with at_most(LINES_TO_LOAD, caller.path.__eq__, lambda: caller.recorder.stop("endless")):
        return caller.loader.run(pieces, names)


def definitions_in(source: str) -> list[str]:
    """The source, cut before each function and class."""
    cuts = [0, *(found.start() for found in DEFINITION.finditer(source)), len(source)]
    return [source[start:end] for start, end in pairwise(cuts)]


def _pieces(source: str, path: str) -> list[CodeType]:
    """The source, compiled a definition at a time, so that the unchanged ones cost nothing."""
    flags = FLAGS
    if "__future__" in source:
        flags |= __future__.annotations.compiler_flag
    for texts in definitions_in(source), [source]:  # a cut may fall inside a long string
        try:
            return [_compiled(text, path, flags) for text in texts]
        except (SyntaxError, ValueError):
            continue
    return []


@lru_cache(512)
def _compiled(text: str, path: str, flags: int) -> CodeType:
    code: CodeType = compile(text, path, "exec", flags, dont_inherit=True)
    return code
