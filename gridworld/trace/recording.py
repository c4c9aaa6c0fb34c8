"""One way in to recording any search."""

from __future__ import annotations

from contextlib import redirect_stdout, suppress
from io import StringIO
from typing import Any

from gridworld.maze import Maze
from gridworld.search import SEARCHES, Result, Search, as_it_was, name_of_search
from gridworld.support.console import Progress
from gridworld.support.errors import MazeError, unknown
from gridworld.support.memory import collector_paused

from .builder import Builder
from .event import Event
from .trace import Trace
from .watch_search import watch_search
from .watch_waves import WAVES, watch_waves

NAMES = [WAVES, *SEARCHES]


def record(maze: Maze, search: str | Search, **options: Any) -> Trace:
    """The Trace of markReachable or of a search, which takes the options of `solve`."""
    trace = Trace(maze, search if isinstance(search, str) else name_of_search(search))
    with collector_paused(), Progress(lambda: f"{trace.name}: {len(trace):,} steps"):
        fill(trace, search, **options)
    return trace


def fill(trace: Trace, search: str | Search | None = None, **options: Any) -> None:
    """Run a search, by default the one that the Trace is named after.

    If it raises, the steps so far are kept.
    """
    search = search or trace.name
    if not callable(search) and search not in NAMES:
        raise unknown("search", search, NAMES)
    if search == WAVES:
        watch_waves(trace, options.get("start"))
    else:
        watch_search(trace, search, **options)


def trace_of(result: Result) -> Trace:
    """What a search did, on the Maze as it was then."""
    maze, options = as_it_was(result)
    path = [(square.rowNum, square.colNum) for square in result.path]
    with suppress(MazeError), redirect_stdout(StringIO()):
        trace = record(maze, result.setting.search, **options)
        again = [divmod(stop.place, maze.width) for stop in reversed(trace.route)]
        if (trace.outcome, again) == (str(result), path):
            return trace
    # It does not do the same thing twice, so make do with what the Result remembers.
    trace = Trace(maze, result.search)
    trace.starts, trace.goals, trace.outcome = options["start"], result.setting.goals, str(result)
    events = [Event("visit", (square.rowNum, square.colNum)) for square in result.visited]
    events += [Event("path", cell, state=maze[cell]) for cell in reversed(path)]
    Builder(trace).feed(events)
    return trace
