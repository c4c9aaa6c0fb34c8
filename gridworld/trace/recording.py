"""One way in to recording any search by name."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ..maze import Maze
from ..search import SEARCHES
from ..support.errors import unknown
from .trace import Trace
from .watch_search import watch_search
from .watch_waves import WAVES, watch_waves

NAMES = [WAVES, *SEARCHES]


def record(
    maze: Maze, name: str, pulse: Callable[[int], None] | None = None, **options: Any
) -> Trace:
    """The Trace of markReachable or of a search, which takes the options of `solve`."""
    trace = Trace(maze, name)
    trace.pulse = pulse
    fill(trace, **options)
    return trace


def fill(trace: Trace, **options: Any) -> None:
    """Run the search that a Trace is named after. If that raises, the steps so far are kept."""
    if trace.name not in NAMES:
        raise unknown("search", trace.name, NAMES)
    if trace.name == WAVES:
        watch_waves(trace, options.get("start"))
    else:
        watch_search(trace, **options)
