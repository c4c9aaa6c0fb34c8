"""The real source of a search, for showing beside it."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from types import CodeType, FrameType, FunctionType
from typing import Any

from gridworld.engine.contents import is_wall

from .event import Where
from .trace import BLOCKED, SEEN, STALE, Line, Step, Trace


def list_source(trace: Trace, *functions: Callable[..., Any]) -> Where:
    """Give a Trace these functions as its listing. Returns a way to ask which line is running."""
    trace.listing = []
    # For the id of some code, the listing's line for each instruction. Asking a frame is slower.
    tables: dict[int, dict[int, int]] = {}
    for function in _with_helpers(functions):
        if lines := _lines_of(function):
            if trace.listing:
                trace.listing.append((("", 0), ""))
            trace.listing += lines
            first = len(trace.listing) - len(lines) + 1
            shown = {number: at for at, ((_, number), _) in enumerate(lines, first)}
            for code in _code_in(function.__code__):
                spans = [(range(a, b), shown.get(n, first)) for a, b, n in code.co_lines() if n]
                tables[id(code)] = {at: line for span, line in spans for at in span}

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
    # decided it is a test further on.
    kind, text = trace.kinds[step - 1], trace.listing[index][1].lstrip()
    if kind in (BLOCKED, SEEN) and "checkAndAdd(" in text:
        return _test_in_checkAndAdd(trace, trace[step - 1]) or index
    if kind == STALE or (kind == SEEN and text.startswith("for ")):
        following = enumerate(trace.listing[index : index + 3], index)
        return next((i for i, (_, text) in following if text.lstrip()[:3] == "if "), index)
    return index


def _test_in_checkAndAdd(trace: Trace, skip: Step) -> int | None:
    """The line that asks about the Mark, the Wall or the other occupants, whichever said no."""
    if skip.kind == SEEN:
        wanted = r"if .*\bmark\b"
    elif is_wall(skip.square):
        wanted = r"if .*\bwall\b"
    else:
        wanted = r"\.landing\("
    inside = False
    for index, (_, text) in enumerate(trace.listing):
        if text.lstrip().startswith("def "):
            inside = "def checkAndAdd(" in text
        elif inside and re.search(wanted, text.partition("#")[0], re.IGNORECASE):
            return index
    return None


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
    indent, filename = len(lines[0]) - len(lines[0].lstrip()), function.__code__.co_filename
    texts = {number: text[indent:].rstrip() for number, text in enumerate(lines, first)}
    if str(function.__module__).startswith("gridworld."):
        texts = _what_runs(texts)
    return [((filename, number), text) for number, text in texts.items()]


def _what_runs(texts: dict[int, str]) -> dict[int, str]:
    """One of our functions without its decorators, annotations and docstring, so that it fits."""
    import ast

    above = min(texts) - 1
    function = ast.parse("\n".join(texts.values())).body[0]
    if not isinstance(function, ast.FunctionDef) or not ast.get_docstring(function):
        return texts
    names = ", ".join(argument.arg for argument in function.args.args)
    docstring_ends = above + (function.body[0].end_lineno or 0)
    body = {number: text for number, text in texts.items() if number > docstring_ends}
    return {above + function.lineno: f"def {function.name}({names}):", **body}
