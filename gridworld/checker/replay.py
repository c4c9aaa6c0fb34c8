"""A student's own run as a Trace, for the window and the terminal to play."""

from __future__ import annotations

import os
from array import array
from collections.abc import Callable, Sequence

from ..course.exercise import Exercise
from ..course.puzzles import Puzzle
from ..course.rules import Fault, ending_faults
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
from .checking import examiner_of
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
    if exercise.shows_exit and not maze.exits:
        raise MazeError(f"{exercise.name} needs an exit to aim for.")
    puzzle = Puzzle("\n".join(notation.write(maze)).replace("/", "?"))
    with examiner_of(path, exercise, pulse) as examiner:
        request = examiner.request(
            [Puzzle(earlier_maze), puzzle] if earlier_maze else [puzzle],
            lines=60_000 + 600 * size,
            seconds=4 + size / 400,
            detail=size <= MOST_IN_DETAIL,
            occupants=list(occupants),
        )
        if not _is_plain(exercise, puzzle, maze):
            last = request.cases[-1]._replace(maze=encode(maze, "json").decode("utf-8"))
            request = request._replace(cases=[*request.cases[:-1], last])
        run = examiner.runner.run(request)[-1]

    trace = Trace(maze, os.path.basename(path), run.container)
    trace.waves = exercise.style == "subclass"
    trace.listing = _listing(path)
    fault = _fault_in(examiner.exercise, puzzle, maze, run)
    builder = Builder(trace)
    until = 0 if fault is None or fault.event is None else fault.event + 1
    builder.feed(run.events[:until])
    trace.fault_step = len(trace) if until else None
    builder.feed(run.events[until:])
    if trace.waves and run.ending == "returned":
        _add_marks(trace, run)
    if fault:
        line = run.line_at(fault.event)
        sentence = examiner.say(fault.id, fault.fields, puzzle)
        trace.outcome = f"{trace.name}{f', line {line}' * bool(line)}: {sentence}"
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


def _is_plain(exercise: Exercise, puzzle: Puzzle, maze: Maze) -> bool:
    """Whether the Maze is of a kind that `check` uses, and its text says all that there is."""
    has_ends = "S" in puzzle.text or not exercise.needs_ends
    signs = set(puzzle.text) <= set(f"{exercise.signs}SE\n")
    return has_ends and signs and len(maze.exits) == puzzle.text.count("E") <= 1


def _fault_in(exercise: Exercise, puzzle: Puzzle, maze: Maze, run: Run) -> Fault | None:
    """Judge the run as `check` would, if it can be."""
    fair = _is_plain(exercise, puzzle, maze) and exercise.suits(puzzle)
    return next(exercise.rules.faults(exercise, puzzle, run) if fair else ending_faults(run), None)


def _add_marks(trace: Trace, run: Run) -> None:
    width, size = trace.maze.width, trace.maze.width * trace.maze.height
    distances = trace.distances = array("i", [UNMARKED]) * size
    for (row, col), distance in run.marks.items():
        if 0 <= row * width + col < size:
            known = distance is not None and 0 <= distance <= size
            distances[row * width + col] = distance or 0 if known else NO_DISTANCE
    if run.colours:
        trace.colours = [parse(colour) for colour in run.colours]
