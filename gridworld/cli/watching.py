"""The command that plays a student's own code."""

from __future__ import annotations

import os
from argparse import Namespace
from functools import partial
from typing import Any

from ..engine.userfiles import source_of
from ..support.console import quoted
from ..support.errors import MazeError
from .course import exercise_flag
from .opening import maze_flags
from .outcome import NewCommand, Outcome, say
from .showing import open_in_window


def watch(arguments: Namespace) -> Outcome:
    """play your own code in the window"""
    from ..checker import checking, replay
    from ..course import catalogue as course
    from ..window.workbench import Watched

    path, exercise = arguments.file, course.exercise_for(arguments.file, arguments.exercise)
    source_of(path)  # a missing file is better said now than in a window
    if not exercise.watched:
        raise MazeError(
            f"{exercise.name} has no search to watch. Try: gridworld check {quoted(path)}"
        )
    text, earlier = exercise.watched, None
    if arguments.failure:
        if arguments.maze:
            raise MazeError("--failure chooses the maze itself, so do not name one too.")
        verdict = checking.check(path, exercise)
        if verdict.maze is None or verdict.mistake == "too-slow":
            say(arguments, f"{verdict.message}\n\nThere is no failing maze to watch.")
            return Outcome({}, int(not verdict.passed))
        text, earlier = verdict.maze, verdict.earlier_maze

    if exercise.style == "question":
        arguments.occupants = [*arguments.occupants, path]
        watched = Watched(path, partial(replay.try_occupants, path))
    else:
        more: dict[str, Any] = {
            "occupants": [*map(os.path.abspath, arguments.occupants)],
            "earlier_maze": earlier,
        }
        watched = Watched(path, partial(replay.replay, path, exercise, **more))
    open_in_window(arguments, text, search=watched.name, watched=watched)
    return Outcome({})


def add_commands(command: NewCommand) -> None:
    """These commands, and their flags."""
    sub = command(watch, "bfs.py --failure", json=False)
    sub.add_argument("file", metavar="FILE", help="your answer to an exercise")
    maze_flags(sub, optional=True)
    exercise_flag(sub)
    sub.add_argument("--failure", action="store_true", help="open where the check goes wrong")
