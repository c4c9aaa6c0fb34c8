"""The command that makes a picture."""

from __future__ import annotations

from argparse import Namespace

from gridworld import drawing
from gridworld.search import SEARCHES
from gridworld.support.errors import MazeError, unknown
from gridworld.trace.watch_waves import WAVES

from .opening import heading, maze_flags, open_maze
from .outputs import Output
from .reply import NewCommand, Reply, flag, say
from .searching import options, own_searches, search_flags

USUAL = {"order": "NSEW", "diagonal": False}


def draw(arguments: Namespace) -> Reply:
    """make a picture or an animation"""
    reading = open_maze(arguments)
    own = own_searches(arguments)
    search, beside = (own.get(name, name) for name in (arguments.search, arguments.beside))
    for each in search, beside:
        if isinstance(each, str) and each != WAVES and each not in SEARCHES:
            raise unknown("search", each, [WAVES, *SEARCHES, *own])
    if {search, beside} <= {WAVES, None} and options(arguments) != USUAL:
        raise MazeError(
            "--order, --diagonal and --wait need a --search: the waves follow the book's rules."
        )
    drawing.draw(
        reading.maze,
        arguments.output,
        search=search,
        step=arguments.step,
        beside=beside,
        size=arguments.size,
        legend=not arguments.no_legend,
        caption=not arguments.no_caption,
        ticks=arguments.ticks,
        **options(arguments),
    )
    say(arguments, f"{heading(reading)}\nWrote {arguments.output}")
    return Reply({"format": reading.format, "output": arguments.output})


def add_commands(command: NewCommand) -> None:
    """These commands, and their flags."""
    sub = command(draw, "maze.txt --search bfs -o bfs.html")
    maze_flags(sub)
    search_flags(sub, WAVES)
    flag(sub, "-o --output FILE", ".svg, .png, .gif or .html", type=Output, required=True)
    flag(sub, "--step N", "stop at this step, and not at the end", type=int)
    flag(sub, "--ticks N", "let the Actors act so many times", type=int)
    flag(sub, "--beside NAME", "a second search, to draw next to the first")
    flag(sub, "--size PIXELS", "the picture's width", type=int)
    flag(sub, "--no-legend", "leave out the legend")
    flag(sub, "--no-caption", "leave out the caption")
