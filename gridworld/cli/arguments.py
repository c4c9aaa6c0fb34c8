"""The whole command line. Each command declares its own flags, beside its code."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable
from functools import partial
from typing import Any

from gridworld import __version__

from . import classroom, course, making, pictures, quiz, searching, showing, site, watching
from .reply import Reply

EXAMPLES = """examples:
  gridworld                                   open the window
  gridworld reach maze.txt                    print each Square's distance
  gridworld solve maze.txt --search astar     print a way out
  gridworld generate prim --size 21x31 -o maze.txt
  gridworld draw maze.txt --search bfs -o bfs.html
  gridworld quiz --search dfs                 be the search
  gridworld exercises course                  write out the exercises
  gridworld site public                       write them as web pages
  gridworld check course/bfs.py               find the mistake

`gridworld COMMAND --help` has each command's options."""


def parser() -> ArgumentParser:
    """The parser of the whole command line."""
    formatter = partial(RawDescriptionHelpFormatter, width=80)  # measuring the terminal is slow
    style: dict[str, Any] = {"formatter_class": formatter, "allow_abbrev": False}
    top = ArgumentParser(
        "gridworld", None, "Learn and teach search on grid mazes.", EXAMPLES, **style
    )
    top.add_argument("--version", action="version", version=f"gridworld {__version__}")
    commands = top.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(
        run: Callable[[Namespace], Reply], example: str, json: bool = True
    ) -> ArgumentParser:
        name, summary = run.__name__, run.__doc__
        epilog = f"example:\n  gridworld {name} {example}"
        sub = commands.add_parser(name, help=summary, description=summary, epilog=epilog, **style)
        sub.set_defaults(run=run)
        if json:
            sub.add_argument("--json", action="store_true", help="print one JSON object instead")
        return sub

    for module in showing, searching, making, pictures, course, watching, quiz, site, classroom:
        module.add_commands(command)
    return top
