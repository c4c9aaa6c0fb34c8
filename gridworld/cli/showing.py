"""The commands that open the window."""

from __future__ import annotations

import os
from argparse import Namespace
from functools import partial
from typing import Any

from ..engine.userfiles import source_of
from ..maze import Maze
from ..support.console import quoted
from ..support.errors import MazeError
from .opening import move_ends, notation_for, open_maze, options
from .outcome import Outcome, say

# The room on the right has no door, to show what "unreachable" means.
FIRST_MAZE = """
    #####################
    #S....#.......#.....#
    #.....#.#####...###.#
    #.........#...#...#.#
    #.....#...#.#####.#.#
    ###.###...#.......#.#
    #.....#...#.#######.#
    #.###.###.#.#.....#.#
    #...#.......#.....#.#
    ###.#.#####.#.....#.#
    #...#.....#.#######.#
    #.#######...#......E#
    #####################
"""


# For `watch`, by exercise, when no maze is named.
LAB_MAZE = "S..#...\n.#...#.\n.#.##..\n.....#.\n#.#...E"
MUDDY_MAZE = "S..~~...\n.#.~~.#.\n.#.~~.#E\n.#....#.\n...##..."
WATCHED_MAZES = {
    "wall_follower": "S..#...\n##.#.#.\n.....#.\n.#.###.\n.#...#E",
    "dijkstra": MUDDY_MAZE,
    "astar": MUDDY_MAZE,
    "occupant": "S..H....\n.:.H.::.\n.:J..:H.\n...H..HE",
    "keys": "S...T..#.\n.##.#..T.\n.#$.#$.#E",
}


def show(arguments: Namespace) -> Outcome:
    """open the window (the same as no command at all)"""
    _open(arguments, FIRST_MAZE, search=arguments.search, **options(arguments))
    return Outcome({})


def watch(arguments: Namespace) -> Outcome:
    """play your own code in the window"""
    from ..checker import checking, replay
    from ..course import catalogue as course
    from ..window.workbench import Watched

    path, exercise = arguments.file, course.exercise_for(arguments.file, arguments.exercise)
    source_of(path)  # a missing file is better said now than in a window
    if exercise.name in ("square", "complexity"):
        raise MazeError(
            f"{exercise.name} has no search to watch. Try: gridworld check {quoted(path)}"
        )
    text, earlier = WATCHED_MAZES.get(exercise.name, LAB_MAZE), None
    if arguments.failure:
        if arguments.maze:
            raise MazeError("--failure chooses the maze itself, so do not name one too.")
        verdict = checking.check(path, exercise)
        if verdict.maze is None or verdict.mistake == "too-slow":
            say(arguments, f"{verdict.message}\n\nThere is no failing maze to watch.")
            return Outcome({}, int(not verdict.passed))
        text, earlier = verdict.maze, verdict.earlier_maze

    if exercise.defines == course.OTHER:
        arguments.occupants = [*arguments.occupants, path]
        watched = Watched(path, partial(replay.try_occupants, path))
    else:
        more: dict[str, Any] = {
            "occupants": [*map(os.path.abspath, arguments.occupants)],
            "earlier_maze": earlier,
        }
        watched = Watched(path, partial(replay.replay, path, exercise, **more))
    _open(arguments, text, search=watched.name, watched=watched)
    return Outcome({})


def _open(arguments: Namespace, default_maze: str, **choices: Any) -> None:
    from ..window import open_window
    from ..window.workbench import Workbench

    if arguments.maze is None:
        maze = Maze.from_text(default_maze, occupants=notation_for(arguments).users, mark=False)
        move_ends(maze, arguments)
        bench = Workbench(maze, **choices)
    else:
        reading = open_maze(arguments)
        bench = Workbench(reading.maze, **choices)
        bench.editor.came_from(arguments.maze, reading.format)
    open_window(bench)
