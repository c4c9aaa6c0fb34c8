"""Following a user's code line by line, as a debugger does. Everything that does so comes here."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from types import FrameType
from typing import Any

# It is given a frame; "call", "line", "return" or "exception"; and what is returned or raised.
Listener = Callable[[FrameType, str, Any], None]


@contextmanager
def following(
    is_wanted: Callable[[str], bool], on_line: Listener, on_call: Listener | None = None
) -> Iterator[None]:
    """Tell `on_line` of all that happens inside the functions of the files that are wanted."""

    def called(frame: FrameType, event: str, argument: object) -> Any:
        if not is_wanted(frame.f_code.co_filename):
            return None
        if on_call:
            on_call(frame, event, argument)
        return on_line  # which Python keeps for the rest of this call

    before = sys.gettrace()
    sys.settrace(called)
    try:
        yield
    finally:
        sys.settrace(before)


def follow_under_way(frames: Iterable[FrameType], on_line: Listener) -> None:
    """Follow calls that have begun already. It works even after a listener has raised, which makes
    Python stop following: so a loop with a bare `except:` can be stopped a second time.
    """
    sys.settrace(lambda *_: None)
    for frame in frames:
        frame.f_trace = on_line


def at_most(
    lines: int, is_wanted: Callable[[str], bool], stop: Callable[[], object]
) -> AbstractContextManager[None]:
    """Call `stop` after so many lines. Unlike a clock, that is the same on every machine."""

    def count(frame: FrameType, event: str, argument: object) -> None:
        nonlocal lines
        lines -= 1
        if lines < 0:
            stop()

    return following(is_wanted, count)
