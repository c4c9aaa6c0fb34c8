"""The commands that open the window."""

from __future__ import annotations

import os
from argparse import Namespace
from typing import Any

from gridworld.engine.notation import Occupants
from gridworld.maze import Maze

from .opening import maze_flags, move_ends, notation_for, open_maze
from .reply import NewCommand, Reply
from .searching import options, search_flags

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
FIRST_STEP = 54  # A newcomer finds the search under way, with something on its open list.


def show(arguments: Namespace) -> Reply:
    """open the window (the same as no command at all)"""
    searches = {"search": arguments.search, "files": arguments.searches}
    if (arguments.wait or arguments.diagonal) and not (arguments.search or arguments.searches):
        searches["search"] = "bfs"  # markReachable has the book's moves, whatever the flags say
    open_in_window(arguments, FIRST_MAZE, **searches, **options(arguments))
    return Reply({})


def play(arguments: Namespace) -> Reply:
    """open the window live, and let the Actors act"""
    from gridworld.window import errors_in_a_box, open_window
    from gridworld.window.game import Game

    with errors_in_a_box():
        game = Game(open_maze(arguments).maze, os.path.basename(arguments.maze))
    open_window(game)
    return Reply({})


def open_in_window(
    arguments: Namespace, default_maze: str, occupants: Occupants = (), **choices: Any
) -> None:
    """Show the maze that was named, or else this one, which may have these occupants too."""
    from gridworld.window import errors_in_a_box, open_window
    from gridworld.window.documents import file_of
    from gridworld.window.workbench import Workbench

    with errors_in_a_box():
        if arguments.maze is None:
            known = [*notation_for(arguments).users, *occupants]
            maze = Maze.from_text(default_maze, occupants=known, mark=False)
            move_ends(maze, arguments)
            bench = Workbench(maze, **choices)
            if not bench.watched:
                bench.timeline.go(FIRST_STEP)
        else:
            reading = open_maze(arguments)
            bench = Workbench(reading.maze, **choices)
            bench.editor.same_as(file_of(reading, arguments.maze))
            bench.tell_of(reading)
    open_window(bench)


def add_commands(command: NewCommand) -> None:
    """These commands, and their flags."""
    sub = command(show, "maze.txt --search dfs", json=False)
    maze_flags(sub, optional=True)
    search_flags(sub, "markReachable")
    sub.set_defaults(search=None)  # the first on the window's list, which has the user's own first
    maze_flags(command(play, "level.txt --occupants game.py", json=False))
