"""Every command and flag."""

from __future__ import annotations

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable
from functools import partial
from typing import Any

from .. import __version__
from ..formats import FORMATS, writable
from ..generators import GENERATORS
from ..search import SEARCHES
from . import course, making, searching, showing
from .outcome import Outcome

EXAMPLES = """examples:
  gridworld                                   open the window
  gridworld reach maze.txt                    print each Square's distance
  gridworld solve maze.txt --search astar     print a way out
  gridworld generate prim --size 21x31 -o maze.txt
  gridworld draw maze.txt --search bfs -o bfs.html
  gridworld exercises course                  write out the exercises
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
        run: Callable[[Namespace], Outcome], example: str, json: bool = True
    ) -> ArgumentParser:
        name, summary = run.__name__, run.__doc__
        epilog = f"example:\n  gridworld {name} {example}"
        sub = commands.add_parser(name, help=summary, description=summary, epilog=epilog, **style)
        sub.set_defaults(run=run)
        if json:
            sub.add_argument("--json", action="store_true", help="print one JSON object instead")
        return sub

    _maze_commands(command)
    _course_commands(command)
    return top


def _maze_commands(command: Callable[..., ArgumentParser]) -> None:
    sub = command(showing.show, "maze.txt --search dfs", json=False)
    _maze(sub, optional=True)
    _search(sub, "markReachable")

    _maze(command(searching.reach, "maze.txt --from 0,3"))

    sub = command(searching.solve, "maze.txt --search astar --diagonal")
    _maze(sub)
    _search(sub, "bfs")
    sub.add_argument("--animate", action="store_true", help="play the search in the terminal")

    sub = command(searching.compare, "maze.txt --to 9,7")
    _maze(sub)
    _search(sub, None)

    sub = command(making.generate, "backtracker --size 21x31 --seed 1 -o maze.txt")
    sub.add_argument("kind", metavar="KIND", help=", ".join(GENERATORS))
    sub.add_argument("--size", type=_size, default=(21, 31), metavar="HxW", help="default: 21x31")
    sub.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same maze")
    loops = "open N extra Walls, or with N below 1 that share of them (0.1 if N is left out)"
    sub.add_argument(
        "--loops", type=float, nargs="?", const=0.1, default=0, metavar="N", help=loops
    )
    sub.add_argument("-o", "--output", default="-", metavar="FILE", help="default: print it")
    _out_format(sub)
    _occupants(sub)

    sub = command(making.convert, "maze.png maze.txt")
    _maze(sub)
    sub.add_argument("output", metavar="OUT", help="a .txt, .json, .csv, .map or .lab file, or -")
    _out_format(sub)

    sub = command(making.draw, "maze.txt --search bfs -o bfs.html")
    _maze(sub)
    _search(sub, "markReachable")
    sub.add_argument(
        "-o", "--output", required=True, metavar="FILE", help=".svg, .png, .gif or .html"
    )
    sub.add_argument("--step", type=int, metavar="N", help="stop at this step, and not at the end")


def _course_commands(command: Callable[..., ArgumentParser]) -> None:
    sub = command(course.exercises, "course")
    sub.add_argument("folder", metavar="DIR", help="nothing that is there is overwritten")
    sub.add_argument("--solutions", action="store_true", help="also write the model answers")
    _occupants(sub)

    sub = command(course.check, "bfs.py")
    sub.add_argument(
        "file", nargs="?", default=".", metavar="FILE", help="default: the whole folder"
    )
    _exercise(sub)
    sub.add_argument(
        "--gradescope", nargs="?", const="", metavar="FILE", help="write results.json here"
    )
    _occupants(sub)

    sub = command(showing.watch, "bfs.py --failure", json=False)
    sub.add_argument("file", metavar="FILE", help="your answer to an exercise")
    _maze(sub, optional=True)
    _exercise(sub)
    sub.add_argument("--failure", action="store_true", help="open where the check goes wrong")

    sub = command(course.grade, "submissions -o marks.csv")
    sub.add_argument("folder", metavar="DIR", help="holds one folder for each student")
    sub.add_argument("-o", "--output", required=True, metavar="FILE", help=".csv or .html")
    which = "mark only this one (default: all that anyone has handed in); may be repeated"
    sub.add_argument("--exercise", action="append", metavar="NAME", help=which)
    _occupants(sub)


def _maze(sub: ArgumentParser, optional: bool = False) -> None:
    about = "a maze file of any format, or - for standard input"
    sub.add_argument("maze", metavar="MAZE", nargs="?" if optional else None, help=about)
    _occupants(sub)
    names = ", ".join(format.name for format in FORMATS)
    sub.add_argument("--format", metavar="NAME", help=f"overrule the guess: {names}")
    sub.add_argument(
        "--wall", metavar="CHARS", help="the characters that are walls, such as 0 or X"
    )
    sub.add_argument("--from", dest="start", type=_position, metavar="ROW,COL", help="start here")
    sub.add_argument("--to", dest="goal", type=_position, metavar="ROW,COL", help="the only exit")


def _occupants(sub: ArgumentParser) -> None:
    about = "a Python file that defines occupants of your own"
    sub.add_argument("--occupants", action="append", default=[], metavar="FILE.py", help=about)


def _search(sub: ArgumentParser, default: str | None) -> None:
    if default:
        about = f"{', '.join(SEARCHES)} (default: {default})"
        sub.add_argument("--search", default=default, metavar="NAME", help=about)
    sub.add_argument("--order", default="NSEW", help="in which to try neighbours (default: NSEW)")
    sub.add_argument("--diagonal", action="store_true", help="allow diagonal moves")


def _out_format(sub: ArgumentParser) -> None:
    about = f"overrule the file's ending: {', '.join(writable())}"
    sub.add_argument("--out-format", metavar="NAME", help=about)


def _exercise(sub: ArgumentParser) -> None:
    sub.add_argument("--exercise", metavar="NAME", help="default: the file's name, less .py")


def _position(text: str) -> tuple[int, int]:
    return _pair(
        r"[(\[]?(-?\d{1,18}),(-?\d{1,18})[)\]]?", text, "a position is ROW,COL, such as 0,3"
    )


def _size(text: str) -> tuple[int, int]:
    return _pair(r"(\d{1,18})[xX\u00d7](\d{1,18})", text, "a size is HEIGHTxWIDTH, such as 21x31")


def _pair(pattern: str, text: str, rule: str) -> tuple[int, int]:
    match = re.fullmatch(pattern, text.replace(" ", ""))
    if match is None:
        raise ArgumentTypeError(f"{rule}, not {text!r}")
    return int(match[1]), int(match[2])
