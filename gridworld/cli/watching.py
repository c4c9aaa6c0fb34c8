"""The command that plays a student's own code."""

from __future__ import annotations

import ast
import gc
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from gridworld.support.console import note, quoted
from gridworld.support.errors import MazeError
from gridworld.support.files import replace_file, suffix_of
from gridworld.support.memory import collecting_seldom
from gridworld.support.userfiles import is_notebook, source_of

from .course import FAILED, exercise_flag
from .opening import maze_flags
from .outputs import Input, Output
from .reply import NewCommand, Reply, say
from .showing import open_in_window


def watch(arguments: Namespace) -> Reply:
    """step through your own code: an exercise's answer, or any program with a grid"""
    of_a_program = arguments.stdin or arguments.grid or arguments.output or arguments.json
    if arguments.exercise or arguments.failure:
        if of_a_program or arguments.passed_on:
            raise MazeError(
                "--stdin, --grid, -o, --json and -- are for a program that runs by itself, "
                "so they do not go with --exercise or --failure."
            )
    elif of_a_program or arguments.passed_on or not is_an_answer(arguments.file):
        return _watch_program(arguments)
    return _watch_answer(arguments)


def is_an_answer(path: str) -> bool:
    """Whether a file is for the exercise that it is named after. Anybody's may be called bfs.py."""
    source, defined = source_of(path), None
    with suppress(SyntaxError):  # it is C, or else the exercise will say what is wrong
        top = ast.parse(source).body
        if "gridworld" not in source and not is_notebook(path):
            defined = {
                node.name for node in top if isinstance(node, ast.FunctionDef | ast.ClassDef)
            }
            running = (node for node in top if not isinstance(node, ast.FunctionDef | ast.ClassDef))
            nodes = (node for each in running for node in ast.walk(each))
            if any(isinstance(n, ast.Call) and ast.unparse(n.func) in defined for n in nodes):
                return False
    from gridworld.course.catalogue import exercises_for  # which is slow, so it comes last

    try:
        exercise = exercises_for(path, None)[0]
    except MazeError:
        return False
    name = exercise.function.split(".")[0]
    return defined is None or exercise.style.is_pacmans or name in defined


def _watch_program(arguments: Namespace) -> Reply:
    from gridworld.drawing.web.program import program_page
    from gridworld.trace.program.layers import interpret
    from gridworld.trace.program.running import record_file
    from gridworld.window import open_window
    from gridworld.window.program import ProgramBench

    if arguments.output and suffix_of(arguments.output) not in (".html", ".htm"):
        raise MazeError(f"{arguments.output}: watch writes a web page, so end its name in .html")
    if suffix_of(arguments.file) in (".c", ".ipynb"):
        raise MazeError(
            f"{arguments.file} can be watched only as an answer, with --exercise NAME. "
            "Inside a notebook, use gridworld.watch(function, *arguments)."
        )
    given = [arguments.maze] if arguments.maze else []
    with ExitStack() as stack:
        if arguments.stdin:
            try:
                file = stack.enter_context(open(arguments.stdin, "rb"))
            except OSError as error:
                raise MazeError(f"{arguments.stdin}: cannot read it: {error.strerror}.") from None
            stack.enter_context(_redirected(0, file.fileno()))
            stack.callback(setattr, sys, "stdin", sys.stdin)
            sys.stdin = open(0, encoding=sys.stdin.encoding, closefd=False)  # noqa: SIM115
        if arguments.json:  # even what it starts, such as `clear`, must stay out of the JSON
            stack.enter_context(_redirected(1, 2))
        stack.enter_context(collecting_seldom())
        run = record_file(arguments.file, [*map(str, given), *arguments.passed_on])
        seen = interpret(run, arguments.grid)
        gc.freeze()  # the logs are kept until we exit, so the collector need never search them
    sys.stdout.flush()
    note(f"{seen.assumed} {run.cut_short}".strip())
    if arguments.output:
        replace_file(arguments.output, program_page(seen).encode("utf-8"))
        note(f"Wrote {arguments.output}")
    elif not arguments.json:
        open_window(ProgramBench(seen))
    return Reply(seen.facts() if arguments.json else {}, run.status)


@contextmanager
def _redirected(stream: int, to: int) -> Iterator[None]:
    """As a shell does it, so that `open(0)` finds the input too."""
    usual = os.dup(stream)
    os.dup2(to, stream)
    try:
        yield
    finally:
        os.dup2(usual, stream)
        os.close(usual)


def _watch_answer(arguments: Namespace) -> Reply:
    from gridworld.checker.checking import check
    from gridworld.checker.watching import Watch
    from gridworld.course.catalogue import exercises_answered_by, exercises_for
    from gridworld.window.search_menu import RIGHT, Watched

    path, verdict = arguments.file, None
    if arguments.failure and not arguments.exercise:
        exercise, *others = exercises_answered_by(path)[0]
    else:
        exercise, *others = exercises_for(path, arguments.exercise)
    source_of(path)  # a missing file is better said now than in a window
    if not exercise.watched:
        raise MazeError(
            f"{exercise.name} has no search to watch. Try: gridworld check {quoted(path)}"
        )
    if arguments.failure:
        if arguments.maze:
            raise MazeError("--failure chooses the maze itself, so do not name one too.")
        verdict = check(path, exercise, more=False)
        while verdict.passed and others:  # a file that holds several answers
            exercise = others.pop(0)
            verdict = check(path, exercise, more=False)
        if (verdict.maze is None and verdict.case is None) or verdict.mistake == "too-slow":
            say(arguments, f"{verdict.message}\n\nThere is no failing maze to watch.")
            return Reply({}, 0 if verdict.passed else FAILED)
    elif others:
        names = ", ".join(other.name for other in others)
        note(f"Watching {exercise.name}. For {names}, add: --exercise NAME")

    run = Watch(path, exercise, verdict, arguments.occupants)
    if run.of_occupants:
        arguments.occupants = [*arguments.occupants, path]
    watched = Watched(path, run.record, run.right_run, run.name_of)
    beside = RIGHT if verdict and run.right_run else None
    numbers = exercise.numbering.occupants if exercise.numbering else []
    open_in_window(
        arguments, run.maze, numbers, search=watched.name, watched=watched, beside=beside
    )
    return Reply({})


def add_commands(command: NewCommand) -> None:
    """These commands, and their flags."""
    sub = command(watch, "solver.py --stdin maze.txt -o run.html -- ARGUMENTS")
    sub.add_argument("file", type=Input, metavar="FILE", help="a program, or an exercise's answer")
    sub.add_argument("--stdin", type=Input, metavar="FILE", help="the program's standard input")
    sub.add_argument("--grid", default="", metavar="NAME", help="the variable that is its grid")
    sub.add_argument(
        "-o",
        dest="output",
        type=Output,
        metavar="FILE",
        help="write a web page, and open no window",
    )
    maze_flags(sub, optional=True)
    exercise_flag(sub)
    sub.add_argument(
        "--failure",
        action="store_true",
        help="open at the cause of the failure, beside a right run",
    )
