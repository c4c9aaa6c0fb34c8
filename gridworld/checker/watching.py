"""All that `watch` needs: which exercise, which maze, the student's run and a right one."""

from __future__ import annotations

import os
import sys
from array import array
from collections.abc import Callable, Sequence
from functools import partial
from io import StringIO

from gridworld.checker.python.child.stepper import Stepper
from gridworld.course.exercise import Exercise
from gridworld.course.puzzles import Puzzle
from gridworld.engine.positions import Position
from gridworld.engine.user_occupants import occupants_in
from gridworld.maze import Maze
from gridworld.search import SEARCHES
from gridworld.support.errors import describe
from gridworld.support.lines import following
from gridworld.support.userfiles import lines_of, source_of
from gridworld.trace.recording import fill, record
from gridworld.trace.story import MazeStory, Replay
from gridworld.trace.trace import Trace
from gridworld.trace.watch_waves import WAVES

from .replay import MOST_BY_LINE, listing_of, replay
from .verdict import Verdict

CHEAPEST = "dijkstra"  # with which occupants are tried
BY_OPEN_LIST = {"queue": "bfs", "stack": "dfs", "heap": "dijkstra"}


class Watch:
    """One file and one exercise; and the Verdict, if it is the failure that is being watched."""

    def __init__(
        self, path: str, exercise: Exercise, verdict: Verdict | None, occupants: Sequence[str] = ()
    ) -> None:
        self.path, self.exercise, self.verdict = path, exercise, verdict
        self.occupants = [*map(os.path.abspath, occupants)]
        self.of_occupants = exercise.style.asks_questions
        self._case = exercise.first[verdict.case] if verdict and verdict.case is not None else None
        self._judged_lines = lines_of(path)

    @property
    def maze(self) -> str:
        """The text of the one to show."""
        if self._case:
            return self.exercise.as_seen(self._case.drawing)
        return (self.verdict and self.verdict.maze) or self.exercise.watched

    def record(self, maze: Maze) -> Replay:
        """The student's run, as their file now stands."""
        verdict = self.verdict
        same_maze = self.exercise.text_of(maze) == self.exercise.as_seen(Puzzle(self.maze).text)
        if self.of_occupants:
            trace = try_occupants(self.path, maze)
        else:
            earlier = verdict and verdict.earlier_maze
            case = self._case if same_maze else None
            trace = replay(self.path, self.exercise, maze, self.occupants, earlier, case)
        if verdict and lines_of(self.path) == self._judged_lines:
            if same_maze and not trace.failed:  # a leak, say, or an occupant's wrong result
                trace.outcome, trace.failed = f"{trace.name}: {verdict.summary}", True
                trace.story.showed = len(trace.story)
            if trace.failed and verdict.line:
                trace.story.cause = verdict.line
        return trace

    @property
    def right_run(self) -> Callable[[Maze], Trace] | None:
        """A way to get a right run on a Maze, if the answer is a search that we have too."""
        exercise = self.exercise
        if self.of_occupants:
            return partial(_among_the_models, exercise.model)
        if exercise.style.is_private:
            return None
        search = exercise.style.search or exercise.name
        if search not in (WAVES, *SEARCHES):
            search = BY_OPEN_LIST.get(exercise.open_list, CHEAPEST)
        return lambda maze: record(maze, search)

    def name_of(self, maze: Maze, cell: Position) -> Position:
        """What the student calls a (row, column)."""
        return self.exercise.cell_name(Puzzle("/".join(["." * maze.width] * maze.height)), cell)


def try_occupants(path: str, maze: Maze) -> Replay:
    """Our search for the cheapest way, among a student's occupants as their file now has them."""
    trace, output = Replay(maze, CHEAPEST), StringIO()
    for kind in _adopt(path, maze):
        vars(sys.modules[kind.__module__])["print"] = partial(print, file=output)
    by_line = maze.height * maze.width <= MOST_BY_LINE
    stepper = Stepper(source_of(path), (maze.height, maze.width), trace, output.getvalue, by_line)
    stepper.desk.on_move = None  # the open list is ours
    try:
        with following(lambda file: by_line and file == path, stepper.look, stepper.look):
            fill(trace)
    except Exception as error:
        trace.outcome, trace.failed = describe(error), True
    trace.name, trace.listing, trace.pseudocode = os.path.basename(path), listing_of(path), []
    trace.lines = array("I", [0]) * len(trace)  # they were lines of our search
    trace.story = MazeStory(trace, stepper.moments())
    trace.story.opens_early = not trace.failed
    if trace.failed:  # in the last of their lines to run
        theirs = [step for step, line in enumerate(trace.story.lines, 1) if line]
        trace.story.showed = max(theirs, default=len(trace.story))
    return trace


def _among_the_models(model: str, maze: Maze) -> Trace:
    theirs = [(occupant, type(occupant)) for occupant in maze.engine.notation.users]
    try:
        _adopt(model, maze)
        return record(maze, CHEAPEST)
    finally:
        for occupant, kind in theirs:
            occupant.__class__ = kind


def _adopt(path: str, maze: Maze) -> list[type]:
    """Give the Maze's occupants the classes of the same names in a file."""
    kinds = {kind.__name__: kind for kind in occupants_in(path) if isinstance(kind, type)}
    for occupant in maze.engine.notation.users:
        occupant.__class__ = kinds.get(type(occupant).__name__, type(occupant))
    return list(kinds.values())
