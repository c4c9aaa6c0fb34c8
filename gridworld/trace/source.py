"""The real source of a search, for showing beside it."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from .trace import SEEN, STALE, Line, Trace


def caller(depth: int = 1) -> Line:
    """The line that called the function that asks, or with more depth the line that called that."""
    frame = sys._getframe(depth + 1)
    return frame.f_code.co_filename, frame.f_lineno


@lru_cache(maxsize=32)
def listing_of(*functions: Callable[..., Any]) -> list[tuple[Line, str]]:
    """The lines of these functions, with a blank line between one and the next."""
    import inspect

    listing: list[tuple[Line, str]] = []
    for function in map(inspect.unwrap, functions):
        try:
            lines, first = inspect.getsourcelines(function)
        except (OSError, TypeError):  # it was typed at a prompt
            continue
        indent = len(lines[0]) - len(lines[0].lstrip())
        filename = function.__code__.co_filename
        listing += [((filename, n), text[indent:].rstrip()) for n, text in enumerate(lines, first)]
        listing.append((("", 0), ""))
    return listing[:-1]


def running_line(trace: Trace, step: int) -> int | None:
    """Which line of the listing took the search to this step."""
    lines = [line for line, _ in trace.listing]
    if step == len(trace) and step != trace.fault_step:
        return (
            lines.index(trace.last_line) if trace.last_line and trace.last_line in lines else None
        )
    if step == 0 or (last := trace[step - 1]).line not in lines:
        return None
    index = lines.index(last.line)
    # A skip leaves no call behind, so it is recorded at the line that produced the Square. What
    # decided it is the test that follows.
    if last.kind == STALE or (last.kind == SEEN and trace.listing[index][1].lstrip()[:4] == "for "):
        following = enumerate(trace.listing[index : index + 3], index)
        return next((i for i, (_, text) in following if text.lstrip()[:3] == "if "), index)
    return index
