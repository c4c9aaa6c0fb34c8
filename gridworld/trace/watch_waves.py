"""Records markReachable, ours or a subclass's, by listening to the calls that it makes."""

from __future__ import annotations

import itertools
import sys
from array import array
from collections.abc import Callable
from typing import Any

from ..engine.contents import is_marked, is_wall
from ..maze import Maze
from ..square import Square
from ..support.words import count
from .source import caller, listing_of
from .trace import BLOCKED, NO_DISTANCE, NO_ENTRY, SEEN, UNMARKED, Line, Trace

WAVES = "markReachable"
METHODS = (WAVES, "expand", "checkAndAdd")


def watch_waves(trace: Trace, start: Square | None = None) -> None:
    """Mark the Trace's Maze afresh, by default from where it was last marked, and fill it in."""
    maze = trace.maze
    trace.container, trace.start = "queue", start or origin_of(maze)
    trace.waves = True
    trace.listing = listing_of(*(getattr(type(maze), name) for name in METHODS))
    listener = _Listener(trace)
    maze.engine.on_mark = listener.placed
    try:
        names = ("expand", "checkAndAdd", "landing")
        _mark_afresh(trace, {name: getattr(listener, name) for name in names})
    finally:
        maze.engine.on_mark = None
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
        _mark_afresh(trace, {"expand": expand_and_pulse} if pulse else {})
    _read_marks(trace)
    return trace


def is_marked_from(maze: Maze, start: Square) -> bool:
    """Whether the Maze was last marked from this Square, and has not been edited since."""
    return maze.engine.marks_are_fresh and maze.engine.origin is start


def _mark_afresh(trace: Trace, stand_ins: dict[str, Callable[..., Any]]) -> None:
    """Run markReachable. An object's attribute hides its class's method until it is deleted."""
    maze = trace.maze
    maze.clear_marks()  # an override typed from the book does not do this for itself
    for name, stand_in in stand_ins.items():
        setattr(maze, name, stand_in)
    try:
        maze.markReachable(trace.start)
    except BaseException:
        maze.engine.marks_are_fresh = False  # the marks are unfinished
        raise
    finally:
        for name in stand_ins:
            delattr(maze, name)


def _read_marks(trace: Trace) -> None:
    """Copy the Maze's marks, as they stand, into the Trace."""
    maze = trace.maze
    distances, found, unmarked = array("i"), set[int](), 0
    for row in maze.rows:
        values = [_distance(square) if is_marked(square) else UNMARKED for square in row]
        distances.extend(values)
        found.update(values)
        unmarked += values.count(UNMARKED)
        if trace.pulse:
            trace.pulse(len(trace))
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


class _Listener:
    """Stands in front of a Maze's methods. An override's may take whatever arguments it likes."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        maze = trace.maze
        self.real_expand: Any = maze.expand
        self.real_checkAndAdd: Any = maze.checkAndAdd
        self.real_landing = maze.landing
        self.waiting: dict[Square, int] = {}
        self.current = NO_ENTRY
        self.landed: Square | None = None

    def expand(self, *arguments: Any, **keywords: Any) -> Any:
        if square := _first_square(arguments):
            if square not in self.waiting:
                self._add(square, caller())
            self.current = self.waiting.pop(square)
            self.trace.take(square, self.current, caller())
        return self.real_expand(*arguments, **keywords)

    def checkAndAdd(self, *arguments: Any, **keywords: Any) -> Any:
        steps = len(self.trace.kinds)
        self.landed = neighbour = _first_square(arguments)
        answer = self.real_checkAndAdd(*arguments, **keywords)
        if neighbour and len(self.trace.kinds) == steps:
            if self.landed and is_marked(self.landed):
                self.trace.record(SEEN, self.landed, self.current, caller())
            else:
                self.trace.record(BLOCKED, neighbour, self.current, caller())
        return answer

    def landing(self, currentSquare: Square, neighbour: Square) -> Square | None:
        self.landed = self.real_landing(currentSquare, neighbour)
        return self.landed

    def placed(self, square: Square) -> None:
        past = sys._getframe(3).f_code is Maze.mark_square.__code__
        self._add(square, caller(3 + past))  # past after_adding, Square.add and any mark_square

    def _add(self, square: Square, line: Line) -> None:
        if square not in self.waiting:
            self.waiting[square] = self.trace.add(square, self.current, line)


def _first_square(arguments: tuple[Any, ...]) -> Square | None:
    for argument in arguments:
        if isinstance(argument, Square):
            return argument
    return None
