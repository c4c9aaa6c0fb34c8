"""The Maze that a command line names."""

from __future__ import annotations

from argparse import Namespace
from typing import Any

from ..engine.notation import Notation
from ..engine.positions import open_square
from ..engine.userfiles import notation_with
from ..formats import Reading, read
from ..maze import Maze
from ..support.console import note


def notation_for(arguments: Namespace) -> Notation:
    """The built-in occupants, and those in the files named by --occupants."""
    return notation_with(arguments.occupants)


def open_maze(arguments: Namespace) -> Reading:
    """The Maze, not yet marked, with --from and --to applied."""
    reading = read(arguments.maze, notation_for(arguments), arguments.format, arguments.wall)
    for message in reading.notes:
        note(message)
    move_ends(reading.maze, arguments)
    return reading


def move_ends(maze: Maze, arguments: Namespace) -> None:
    """Apply --from and --to."""
    source = f"{arguments.maze}: " if arguments.maze not in (None, "-") else ""
    if arguments.start is not None:
        maze.start = open_square(maze, arguments.start, f"{source}the start")
    if arguments.goal is not None:
        maze.exits = [open_square(maze, arguments.goal, f"{source}the exit")]


def options(arguments: Namespace) -> dict[str, Any]:
    """The keywords for a search."""
    return {"order": arguments.order, "diagonal": arguments.diagonal}


def heading(arguments: Namespace, reading: Reading) -> str:
    """The first line of a summary."""
    name = "standard input" if arguments.maze == "-" else arguments.maze
    return f"{name}: {reading.maze.height}x{reading.maze.width} Squares, format {reading.format}."
