"""markReachable as a Trace: every step of it, or only the marks that it leaves."""

from __future__ import annotations

from array import array

from gridworld.engine.contents import is_marked, is_wall
from gridworld.engine.overrides import is_overridden
from gridworld.engine.shortcut import is_worth_taking, mark_in_one_loop
from gridworld.maze import Maze
from gridworld.square import Square
from gridworld.support.words import count

from .builder import Builder
from .pseudocode import add_pseudocode
from .source import list_source
from .trace import NO_DISTANCE, TAKE, UNMARKED, Trace
from .watch_maze import stop_watching, watch_maze

WAVES = "markReachable"
METHODS = (WAVES, "expand", "checkAndAdd")


def watch_waves(trace: Trace, start: Square | None = None) -> None:
    """Mark the Trace's Maze afresh, by default from where it was last marked, and fill it in."""
    maze = trace.maze
    trace.container, trace.starts, trace.waves = "queue", [start or origin_of(maze)], True
    names = [*METHODS, "squares_beside"] if is_overridden(maze, "squares_beside") else METHODS
    where = list_source(trace, *(getattr(type(maze), name) for name in names))
    if all(getattr(type(maze), name) is getattr(Maze, name) for name in METHODS):
        add_pseudocode(trace, WAVES)
    maze.clear_marks()  # an override typed from the book does not do this for itself
    maze.engine.origin = trace.start
    with watch_maze(maze, Builder(trace).tell, where):
        maze.markReachable(trace.start)
    _read_marks(trace)


def glance(maze: Maze, start: Square | None = None) -> Trace:
    """A Trace with no steps, only the marks at the end: all that a still picture needs."""
    trace = Trace(maze, WAVES, "queue")
    trace.starts, trace.waves = [start or origin_of(maze)], True
    mark_afresh(maze, trace.start)
    if trace.start.distance is None:  # its waves can be found only by watching them spread
        watched = Trace(maze, WAVES)
        watch_waves(watched, trace.start)
        trace.distances, trace.outcome = watched.distances, watched.outcome
        trace.colours = watched.colours
    else:
        _read_marks(trace)
    return trace


def mark_afresh(maze: Maze, start: Square) -> None:
    """Mark the Maze as its constructor would, but from any Square."""
    stop_watching(maze)
    maze.clear_marks()
    maze.engine.origin = start
    if is_worth_taking(maze):
        mark_in_one_loop(maze, start)
    else:
        maze.markReachable(start)


def _read_marks(trace: Trace) -> None:
    """Copy the Maze's marks, as they stand, into the Trace."""
    maze = trace.maze
    distances, found, unmarked = array("i"), set[int](), 0
    for row in maze.rows:
        values = [_distance(square) if is_marked(square) else UNMARKED for square in row]
        distances.extend(values)
        found.update(values)
        unmarked += values.count(UNMARKED)
    if max(found) < 0 and (seen := _waves_seen(trace, distances)):
        distances, found = seen, set(seen)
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


def _waves_seen(trace: Trace, marks: array[int]) -> array[int] | None:
    """The distances of a search that keeps none, as the book's keeps none, if it went in waves."""
    history, distances = trace.open_list, marks[:]
    taken = [
        history.moves[entry] for kind, entry in zip(trace.kinds, trace.entries) if kind == TAKE
    ]
    if taken.count(0) != 1 or len(taken) != len(history.places) or taken != sorted(taken):
        return None
    for place, moves in zip(reversed(history.places), reversed(history.moves)):
        if marks[place] != UNMARKED:
            distances[place] = moves
    return None if NO_DISTANCE in distances else distances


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
