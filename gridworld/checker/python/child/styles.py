"""The ways of calling an answer. Each makes one call ready, and is named by Exercise.style."""

from __future__ import annotations

import pickle
import sys
from collections.abc import Callable
from dis import opname
from functools import cache, partial
from types import ModuleType
from typing import Any, NamedTuple

from gridworld.checker.run import Case, Request
from gridworld.course import questions
from gridworld.course.exercise import spellings_of
from gridworld.course.graphs import Graph, GraphProblem
from gridworld.course.pacman import Problem, heuristic, walk
from gridworld.course.puzzles import Puzzle
from gridworld.course.values import packed
from gridworld.engine import building
from gridworld.engine.user_occupants import notation_with
from gridworld.formats import native
from gridworld.formats.document import Document
from gridworld.lab import LabMaze
from gridworld.maze import Maze
from gridworld.occupant import Wall
from gridworld.square import Square
from gridworld.support.userfiles import classes_in
from gridworld.terrain import Mud
from gridworld.trace.watch_lab import WatchedLab
from gridworld.trace.watch_maze import watch_marks

from .errors import Absent, report_of
from .leftovers import leftovers
from .programs import file_with, run_program
from .recorder import RunRecorder
from .ticking import play

HELD = {"#": (Wall(),), "~": (Mud(),), ".": (), "S": (), "E": ()}  # by a Puzzle's signs


class Call(NamedTuple):
    """A call that is ready to be made, and so can be watched or timed alone."""

    make: Callable[[], object]
    shape: tuple[int, int] = (0, 0)  # of its maze
    afterwards: Callable[[], dict[str, Any]] = dict  # what else there is to report


def lab(module: ModuleType, case: Case, request: Request, recorder: RunRecorder) -> Call:
    """solve(maze), with the lab's maze."""
    solve = function_in(module, request.function)
    maze = maze_of(case, request) if case.maze.startswith("{") else _redrawn(case.maze)
    shown = request.shows_exit
    if request.timed:
        view = LabMaze(maze, show_exit=shown)
    else:
        where = recorder.where if request.explain or request.detail else lambda: 0
        view = WatchedLab(maze, recorder.tell, where, show_exit=shown, walls=request.detail)
    return Call(lambda: solve(view), (maze.height, maze.width))


def subclass(module: ModuleType, case: Case, request: Request, recorder: RunRecorder) -> Call:
    """A subclass of Maze, which marks itself as it is made, as in the starter's own example."""
    kinds = classes_in(module, Maze)
    if not kinds:
        raise Absent("subclass", module)
    if request.timed:
        unmarked = maze_of(case, request, kinds[-1])
        Maze.clear_marks(unmarked)  # in case its constructor has marked it all the same
        return Call(lambda: unmarked.markReachable(unmarked.start))

    def make() -> None:
        with watch_marks(Maze, lambda at: recorder.tell("visit", at.position, recorder.where())):
            maze = maze_of(case, request, kinds[-1], mark=True)
        leftovers(maze, recorder.known)

    return Call(make, _shape_of(case, request))


def function(module: ModuleType, case: Case, request: Request, recorder: RunRecorder) -> Call:
    """A plain function of a grid, which may change what it is given."""
    answer = function_in(module, request.function)
    arguments = pickle.loads(pickle.dumps(case.arguments))  # a copy, made quickly
    shape = _with_room_to_recurse(_shape_of(case, request))
    return Call(lambda: answer(*arguments), shape, lambda: {"arguments": packed(arguments)})


def reader(module: ModuleType, case: Case, request: Request, recorder: RunRecorder) -> Call:
    """A function that is given a file's name; or a class that is, and then has a method called."""
    owner, _, method = request.function.partition(".")
    given_the_name = function_in(module, owner)
    if method and not hasattr(given_the_name, method):
        raise Absent(request.function, module)

    def make() -> object:
        made = given_the_name(file_with(case.arguments[0]))
        try:
            value = getattr(made, method)() if method else made
        except Exception as error:
            if not (request.style.kept_in and _was_raised_by_hand(error, recorder.path)):
                raise
            facts = report_of(error, recorder.path, None)  # it is their way to say "no result"
            recorder.known |= {"fields": facts["fields"], "line": facts["line"]}
            return None
        return getattr(made, request.style.kept_in, value)

    return Call(make, _with_room_to_recurse(_shape_of(case, request)))


def program(run: Callable[[], object], case: Case, request: Request, recorder: RunRecorder) -> Call:
    """The whole file, which `run` runs. Its value is what it prints."""
    reads_stdin = request.style.reads == "stdin"
    make = partial(run_program, run, recorder.path, case.arguments[0], reads_stdin)
    return Call(make, _shape_of(case, request))


def question(module: ModuleType, case: Case, request: Request, recorder: RunRecorder) -> Call:
    """Some lines among the student's names. The value is the last one's."""
    steps, _, last = case.arguments[0].rpartition("\n")
    names = {**vars(module), "_ask": questions}

    def make() -> object:
        exec(steps, names)
        return eval(last, names)

    return Call(make)


def pacman(
    module: ModuleType, case: Case, request: Request, recorder: RunRecorder, *more: Any
) -> Call:
    """A search of Pacman's, which is given a problem and returns a plan."""
    search = function_in(module, request.function)

    def tell(kind: str, cell: tuple[int, int]) -> None:
        recorder.tell(kind, cell, recorder.where())

    if case.arguments:
        return Call(partial(search, GraphProblem(Graph(*case.arguments), tell), *more))
    puzzle = Puzzle(str(maze_of(case, request)) if case.maze.startswith("{") else case.maze)
    problem = Problem(puzzle, tell)

    def make() -> object:
        plan = search(problem, *more)
        if request.detail and isinstance(plan, list):  # so that it can be watched
            recorder.events += [("path", cell, 0) for cell in walk(puzzle, plan)]
        return plan

    return Call(make, (puzzle.height, puzzle.width))


def pacman_astar(module: ModuleType, case: Case, request: Request, recorder: RunRecorder) -> Call:
    """The same, and it is given a heuristic too."""
    return pacman(module, case, request, recorder, heuristic)


def actor(module: ModuleType, case: Case, request: Request, recorder: RunRecorder) -> Call:
    """A subclass of Actor, one of which is put on the start and has some ticks."""
    maze = maze_of(case, request)
    make = partial(play, module, request.function, maze, recorder, *case.arguments)
    return Call(make, (maze.height, maze.width))


STYLES: dict[str, Callable[[ModuleType, Case, Request, RunRecorder], Call]] = {
    style.__name__: style
    for style in (lab, subclass, function, reader, question, pacman, pacman_astar, actor)
}


def function_in(module: ModuleType, name: str) -> Callable[..., object]:
    """A function of the student's or, for "Solution.method", that method of a new object."""
    for spelling in spellings_of(name):
        owner, _, method = spelling.rpartition(".")
        if not owner or callable(getattr(module, owner, None)):
            found = getattr(getattr(module, owner)() if owner else module, method, None)
            if callable(found):
                return found  # type: ignore[no-any-return]
    raise Absent(name, module)


def _with_room_to_recurse(shape: tuple[int, int]) -> tuple[int, int]:
    """A flood by recursion is a fair answer, and may go as deep as the maze is large."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), min(3 * shape[0] * shape[1], 5000)))
    return shape


def _was_raised_by_hand(error: Exception, path: str) -> bool:
    """Whether it comes straight from a `raise` in their file."""
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    assert last
    code = last.tb_frame.f_code
    return code.co_filename == path and opname[code.co_code[last.tb_lasti]] == "RAISE_VARARGS"


def _redrawn(text: str) -> Maze:
    """A LabMaze leaves its Maze as it was, so thousands of mazes of one shape can share one."""
    rows = text.split("\n")
    maze, squares = _blank(len(rows), len(rows[0]))
    signs = "".join(rows)
    for square, sign in zip(squares, signs):
        square.occupants = HELD[sign]
    maze.start = squares[signs.index("S")]
    maze.exits[:] = [square for square, sign in zip(squares, signs) if sign == "E"]
    return maze


@cache
def _blank(height: int, width: int) -> tuple[Maze, list[Square]]:
    maze = Maze(height, width, mark=False)
    return maze, list(maze)


def maze_of(case: Case, request: Request, kind: type[Maze] = Maze, mark: bool = False) -> Maze:
    """A Maze from the checker's text, or from the window's JSON."""
    if not case.maze.startswith("{"):
        return kind.from_text(case.maze, mark=mark)
    known = notation_with(list(request.occupants))
    plan = native.read(Document(case.maze.encode(), known))
    return building.from_plan(kind, plan, known, mark)


def _shape_of(case: Case, request: Request) -> tuple[int, int]:
    rows = maze_of(case, request).rows if case.maze.startswith("{") else case.maze.split("\n")
    return len(rows), len(rows[0])
