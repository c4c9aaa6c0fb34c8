"""markReachable as a Trace: every step of it, or only the marks that it leaves."""

from __future__ import annotations

import itertools
from array import array
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from gridworld.engine.contents import is_marked, is_wall
from gridworld.engine.overrides import is_overridden
from gridworld.engine.shortcut import is_simple
from gridworld.maze import Maze
from gridworld.square import Square
from gridworld.support.words import count

from .builder import Builder
from .pseudocode import add_pseudocode
from .source import list_source
from .trace import NO_DISTANCE, UNMARKED, Trace
from .watch_maze import watch_maze

WAVES = "markReachable"
METHODS = (WAVES, "expand", "checkAndAdd")


def watch_waves(trace: Trace, start: Square | None = None) -> None:
    """Mark the Trace's Maze afresh, by default from where it was last marked, and fill it in."""
    maze = trace.maze
    trace.container, trace.start, trace.waves = "queue", start or origin_of(maze), True
    names = METHODS + ("squares_beside",) * is_overridden(maze, "squares_beside")
    where = list_source(trace, *(getattr(type(maze), name) for name in names))
    if all(getattr(type(maze), name) is getattr(Maze, name) for name in METHODS):
        add_pseudocode(trace, WAVES)
    with watch_maze(maze, Builder(trace).tell, where, open_list=True):
        _mark_afresh(maze, trace.start)
    _read_marks(trace)


def glance(
    maze: Maze, start: Square | None = None, pulse: Callable[[int], None] | None = None
) -> Trace:
    """A Trace with no steps, only the marks at the end: all that a still picture needs."""
    trace = Trace(maze, WAVES, "queue")
    trace.start, trace.waves, trace.pulse = start or origin_of(maze), True, pulse
    expand, expanded = maze.expand, itertools.count(1)

    def expand_and_pulse(*arguments: Any, **keywords: Any) -> None:
        if pulse and not next(expanded) % 2048:
            pulse(0)
        return expand(*arguments, **keywords)

    if not is_marked_from(maze, trace.start):
        if pulse and not is_simple(maze):  # the fast flood is over too soon to need one
            vars(maze)["expand"] = expand_and_pulse
        try:
            _mark_afresh(maze, trace.start)
        finally:
            vars(maze).pop("expand", None)
    _read_marks(trace)
    return trace


@contextmanager
def marks_kept(maze: Maze) -> Iterator[None]:
    """Put the Maze's marks back afterwards, if it has any."""
    engine = maze.engine
    state = engine.floors, engine.origin, engine.marks_are_fresh
    marks = [
        (each, each.occupants, each.distance, each.previous) for each in maze if is_marked(each)
    ]
    try:
        yield
    finally:
        if marks:
            engine.clear_marks()
            engine.floors, engine.origin, engine.marks_are_fresh = state
            for square, occupants, distance, previous in marks:
                square.occupants, square.distance, square.previous = occupants, distance, previous


def is_marked_from(maze: Maze, start: Square) -> bool:
    """Whether the Maze was last marked from this Square, and has not been edited since."""
    return maze.engine.marks_are_fresh and maze.engine.origin is start


def _mark_afresh(maze: Maze, start: Square) -> None:
    maze.clear_marks()  # an override typed from the book does not do this for itself
    try:
        maze.markReachable(start)
    except BaseException:
        maze.engine.marks_are_fresh = False  # the marks are unfinished
        raise


def _read_marks(trace: Trace) -> None:
    """Copy the Maze's marks, as they stand, into the Trace."""
    maze = trace.maze
    distances, found, unmarked = array("i"), set[int](), 0
    for row in maze.rows:
        values = [_distance(square) if is_marked(square) else UNMARKED for square in row]
        distances.extend(values)
        found.update(values)
        unmarked += values.count(UNMARKED)
        trace.breathe()
    trace.distances = distances
    farthest = max(found)
    reached = len(distances) - unmarked
    trace.outcome = (
        f"{reached:,} of the {count(len(distances), 'Square')} can be reached from {trace.start}."
    )
    if farthest >= 0 and NO_DISTANCE not in found:
        trace.outcome += f" The farthest is {count(farthest, 'move')} away."
    if type(maze).wave_colour is not Maze.wave_colour:
        trace.colours = [maze.wave_colour(d, farthest) for d in range(farthest + 1)]


def origin_of(maze: Maze) -> Square:
    """Where the Maze was last marked from."""
    if maze.engine.origin is not None:
        return maze.start if is_wall(maze.engine.origin) else maze.engine.origin
    # An override typed from the book does not say, but any marked Square gives the same marks.
    if not is_marked(maze.start):
        return next((square for square in maze if is_marked(square)), maze.start)
    return maze.start


def _distance(square: Square) -> int:
    distance = square.distance
    return distance if type(distance) is int and 0 <= distance < 2**31 else NO_DISTANCE
