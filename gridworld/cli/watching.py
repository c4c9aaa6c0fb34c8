"""The command that plays a student's own code."""

from __future__ import annotations

from argparse import Namespace

from gridworld.support.console import note, quoted
from gridworld.support.errors import MazeError
from gridworld.support.userfiles import source_of

from .course import FAILED, exercise_flag
from .opening import maze_flags
from .outputs import Input
from .reply import NewCommand, Reply, say
from .showing import open_in_window


def watch(arguments: Namespace) -> Reply:
    """step through your own code in the window"""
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
        verdict = check(path, exercise)
        while verdict.passed and others:  # a file that holds several answers
            exercise = others.pop(0)
            verdict = check(path, exercise)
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
    sub = command(watch, "bfs.py --failure", json=False)
    sub.add_argument("file", type=Input, metavar="FILE", help="your answer to an exercise")
    maze_flags(sub, optional=True)
    exercise_flag(sub)
    sub.add_argument(
        "--failure",
        action="store_true",
        help="open at the cause of the failure, beside a right run",
    )
