"""A student's own run as a Trace, for the window and the terminal to play."""

from __future__ import annotations

import os
from array import array
from collections.abc import Callable, Sequence

from ..course.catalogue import SUBCLASS, Exercise
from ..course.puzzles import Puzzle, suits
from ..engine import notation
from ..engine.userfiles import lines_of, occupants_in
from ..formats import encode
from ..maze import Maze
from ..support.colours import parse
from ..support.errors import MazeError
from ..support.words import count
from ..trace.builder import Builder
from ..trace.recording import record
from ..trace.trace import NO_DISTANCE, UNMARKED, Line, Trace
from .judge.faults import Fault, ending_fault, first_fault
from .judge.trials import request_for
from .runners.python.student import Student
from .runners.run import Run

MOST_SQUARES = 40_000
AGAIN = "Save it and it runs again. This is only one maze: gridworld check tries many."
MOST_IN_DETAIL = 2_500  # looking at the variables after every line is slow


def replay(
    path: str,
    exercise: Exercise,
    maze: Maze,
    pulse: Callable[[int], None] | None = None,
    occupants: Sequence[str] = (),
    earlier_maze: str | None = None,
) -> Trace:
    """Run the file on a Maze, after an earlier one if it only fails on a second call."""
    size = maze.height * maze.width
    if size > MOST_SQUARES:
        raise MazeError(f"your own code can be watched on at most {MOST_SQUARES:,} Squares.")
    if exercise.name == "astar" and not maze.exits:
        raise MazeError("astar needs an exit to aim for.")
    mazes = [*filter(None, [earlier_maze]), encode(maze, "json").decode("utf-8")]
    request = request_for(exercise, mazes, lines=60_000 + 600 * size, seconds=4 + size / 400)
    with Student(path, pulse) as student:
        run = student.ask(
            request | {"detail": size <= MOST_IN_DETAIL, "occupants": list(occupants)}
        )[-1]

    trace = Trace(maze, os.path.basename(path), run.container)
    trace.waves = exercise.defines == SUBCLASS
    trace.listing = _listing(path)
    fault = _fault_in(exercise, maze, run)
    builder = Builder(trace)
    until = 0 if fault is None or fault.event is None else fault.event + 1
    builder.feed(run.events[:until])
    trace.fault_step = len(trace) if until else None
    builder.feed(run.events[until:])
    if trace.waves and run.ending == "returned":
        _add_marks(trace, run)
    if fault:
        line = run.line_at(fault.event)
        trace.outcome = f"{trace.name}{f', line {line}' * bool(line)}: {fault.message}"
        trace.failed, trace.last_line = True, (path, run.line) if run.line else None
    else:
        did = (
            f"marked {count(len(run.marks), 'Square')}" if trace.waves else f"returned {run.value}"
        )
        trace.outcome = f"{trace.name} {did}. {AGAIN}"
    return trace


def try_occupants(path: str, maze: Maze, pulse: Callable[[int], None]) -> Trace:
    """Our search for the cheapest way, among a student's occupants as their file now has them."""
    kinds = {kind.__name__: kind for kind in occupants_in(path) if isinstance(kind, type)}
    for occupant in maze.engine.notation.users:
        occupant.__class__ = kinds.get(type(occupant).__name__, type(occupant))
    trace = record(maze, "dijkstra", pulse)
    trace.name, trace.listing = os.path.basename(path), _listing(path)
    return trace


def _listing(path: str) -> list[tuple[Line, str]]:
    return [((path, number), text) for number, text in enumerate(lines_of(path), 1)]


def _fault_in(exercise: Exercise, maze: Maze, run: Run) -> Fault | None:
    """Judge the run as `check` would, if the Maze is of a kind that it uses."""
    text = "\n".join(notation.write(maze))
    signs = set(".#SE\n" + "~" * (exercise.name in ("dijkstra", "astar")))
    if set(text) <= signs and len(maze.exits) == text.count("E") <= 1:
        puzzle = Puzzle(text)
        if suits(exercise.name, puzzle):
            return first_fault(exercise, puzzle, run)
    return ending_fault(run)


def _add_marks(trace: Trace, run: Run) -> None:
    width, size = trace.maze.width, trace.maze.width * trace.maze.height
    distances = trace.distances = array("i", [UNMARKED]) * size
    for (row, col), distance in run.marks.items():
        if 0 <= row * width + col < size:
            known = distance is not None and 0 <= distance <= size
            distances[row * width + col] = distance or 0 if known else NO_DISTANCE
    if run.colours:
        trace.colours = [parse(colour) for colour in run.colours]
