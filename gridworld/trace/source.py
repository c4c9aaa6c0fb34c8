"""The real source of a search, for showing beside it."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from types import CodeType, FrameType, FunctionType
from typing import Any

from .event import Where
from .trace import SEEN, STALE, Line, Trace


def list_source(trace: Trace, *functions: Callable[..., Any]) -> Where:
    """Give a Trace these functions as its listing. Returns a way to ask which line is running."""
    trace.listing = []
    # For the id of some code, the listing's line for each instruction. Asking a frame is slower.
    tables: dict[int, dict[int, int]] = {}
    for function in _with_helpers(functions):
        if lines := _lines_of(function):
            if trace.listing:
                trace.listing.append((("", 0), ""))
            (_, first), _ = lines[0]
            shift = len(trace.listing) + 1 - first
            for code in _code_in(function.__code__):
                spans = [(range(a, b), n + shift) for a, b, n in code.co_lines() if n]
                tables[id(code)] = {at: line for span, line in spans for at in span}
            trace.listing += lines

    def where() -> int:
        frame: FrameType | None = sys._getframe(2) if tables else None
        while frame:
            if table := tables.get(id(frame.f_code)):
                return table.get(frame.f_lasti, 0)
            frame = frame.f_back
        return 0

    return where


def running_line(trace: Trace, step: int) -> int | None:
    """Which line of the listing took the search to this step."""
    if step == len(trace) and step != trace.fault_step:
        lines = [line for line, _ in trace.listing]
        return lines.index(trace.last_line) if trace.last_line in lines else None
    if step == 0 or not 0 <= (index := trace.lines[step - 1] - 1) < len(trace.listing):
        return None
    # A skip leaves no call behind, so it is recorded at the line that produced the Square. What
    # decided it is the test that follows.
    kind = trace.kinds[step - 1]
    if kind == STALE or (kind == SEEN and trace.listing[index][1].lstrip()[:4] == "for "):
        following = enumerate(trace.listing[index : index + 3], index)
        return next((i for i, (_, text) in following if text.lstrip()[:3] == "if "), index)
    return index


def _with_helpers(functions: tuple[Callable[..., Any], ...]) -> list[FunctionType]:
    """The functions, and those in a user's own file that they call."""
    import inspect

    found: list[FunctionType] = []
    for given in functions:
        while isinstance(given, partial):
            given = given.func
        given = inspect.unwrap(given if inspect.isroutine(given) else type(given).__call__)
        if isinstance(plain := getattr(given, "__func__", given), FunctionType):
            found.append(plain)
    for function in found:  # which grows as we go
        if not str(function.__module__).startswith("gridworld."):
            for name in (name for code in _code_in(function.__code__) for name in code.co_names):
                helper = function.__globals__.get(name)
                beside = getattr(helper, "__globals__", None) is function.__globals__
                if isinstance(helper, FunctionType) and beside and helper not in found:
                    found.append(helper)
    return found


def _code_in(code: CodeType) -> Iterator[CodeType]:
    """A function's code, and that of the lambdas, comprehensions and functions inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _code_in(constant)


@lru_cache(maxsize=32)
def _lines_of(function: FunctionType) -> list[tuple[Line, str]]:
    import inspect

    try:
        lines, first = inspect.getsourcelines(function)
    except (OSError, TypeError, SyntaxError):  # it was typed at a prompt, or its file has changed
        return []
    while lines[0].lstrip().startswith("@") and function.__module__.startswith("gridworld."):
        lines, first = lines[1:], first + 1  # our decorators are no part of the lesson
    indent, filename = len(lines[0]) - len(lines[0].lstrip()), function.__code__.co_filename
    return [((filename, n), text[indent:].rstrip()) for n, text in enumerate(lines, first)]
