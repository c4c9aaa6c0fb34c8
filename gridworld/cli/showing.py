"""The commands that open the window."""

from __future__ import annotations

from argparse import Namespace

from ..maze import Maze
from .opening import move_ends, notation_for, open_maze, options
from .outcome import Outcome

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


def show(arguments: Namespace) -> Outcome:
    """open the window (the same as no command at all)"""
    from .. import window
    from ..window.workbench import Workbench

    if arguments.maze is None:
        maze = Maze.from_text(FIRST_MAZE, occupants=notation_for(arguments).users)
        move_ends(maze, arguments)
        bench = Workbench(maze, arguments.search, **options(arguments))
    else:
        reading = open_maze(arguments)
        bench = Workbench(reading.maze, arguments.search, **options(arguments))
        bench.editor.came_from(arguments.maze, reading.format)
    window.open_window(bench)
    return Outcome({})


def watch(arguments: Namespace) -> Outcome:
    """play your own code in the window"""
    return Outcome({})
