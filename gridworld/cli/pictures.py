"""The command that makes a picture."""

from __future__ import annotations

from argparse import Namespace

from .. import drawing
from ..support.errors import MazeError
from .opening import heading, maze_flags, open_maze
from .outcome import NewCommand, Outcome, say
from .searching import options, search_flags


def draw(arguments: Namespace) -> Outcome:
    """make a picture or an animation"""
    reading = open_maze(arguments)
    if arguments.search == "markReachable" and options(arguments) != {
        "order": "NSEW",
        "diagonal": False,
    }:
        raise MazeError(
            "--order and --diagonal need a --search: the waves follow the book's rules."
        )
    drawing.draw(
        reading.maze,
        arguments.output,
        search=arguments.search,
        step=arguments.step,
        **options(arguments),
    )
    say(arguments, f"{heading(arguments, reading)}\nWrote {arguments.output}")
    return Outcome({"format": reading.format, "output": arguments.output})


def add_commands(command: NewCommand) -> None:
    """These commands, and their flags."""
    sub = command(draw, "maze.txt --search bfs -o bfs.html")
    maze_flags(sub)
    search_flags(sub, "markReachable")
    sub.add_argument(
        "-o", "--output", required=True, metavar="FILE", help=".svg, .png, .gif or .html"
    )
    sub.add_argument("--step", type=int, metavar="N", help="stop at this step, and not at the end")
