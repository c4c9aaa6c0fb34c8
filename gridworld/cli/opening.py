"""The Maze that a command line names."""

from __future__ import annotations

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from gridworld.engine.notation import Notation
from gridworld.engine.positions import open_square
from gridworld.engine.user_occupants import notation_with
from gridworld.formats import FORMATS, Reading, UnknownSymbols, read
from gridworld.formats.symbols import symbols_from
from gridworld.maze import Maze
from gridworld.support.console import note, quoted

from .outputs import Input


def notation_for(arguments: Namespace) -> Notation:
    """The built-in occupants, and those in the files named by --occupants."""
    return notation_with(arguments.occupants)


def open_maze(arguments: Namespace) -> Reading:
    """The Maze, not yet marked, with --from and --to applied."""
    symbols = symbols_from(
        arguments.wall, arguments.floor, arguments.start_symbol, arguments.exit_symbols
    )
    try:
        reading = read(arguments.maze, notation_for(arguments), arguments.format, symbols)
    except UnknownSymbols as error:
        # Of two flags with one name the later counts, so the user's own can stay.
        command = " ".join(["gridworld", *map(quoted, arguments.words), error.suggested.flags()])
        raise error.reworded(f"{error} To read it so, run:\n  {command}") from None
    for message in reading.notes:
        note(message)
    if reading.hint and arguments.start is None and arguments.goal is None:
        note(f"{_name(arguments)}: {reading.hint}")
    move_ends(reading.maze, arguments)
    return reading


def move_ends(maze: Maze, arguments: Namespace) -> None:
    """Apply --from and --to."""
    source = f"{arguments.maze}: " if arguments.maze not in (None, "-") else ""
    if arguments.start is not None:
        maze.start = open_square(maze, arguments.start, f"{source}the start")
    if arguments.goal is not None:
        maze.exits = [open_square(maze, arguments.goal, f"{source}the exit")]


def heading(arguments: Namespace, reading: Reading) -> str:
    """The first line of a summary."""
    size = f"{reading.maze.height}x{reading.maze.width}"
    return f"{_name(arguments)}: {size} Squares, format {reading.format}."


def _name(arguments: Namespace) -> str:
    return "standard input" if arguments.maze == "-" else str(arguments.maze)


def maze_flags(sub: ArgumentParser, optional: bool = False) -> None:
    """Add MAZE, and the flags that say how to read it."""
    about = "a maze file of any format, or - for standard input"
    sub.add_argument(
        "maze", type=Input, metavar="MAZE", nargs="?" if optional else None, help=about
    )
    occupants_flag(sub)
    names = ", ".join(format.name for format in FORMATS)
    sub.add_argument("--format", metavar="NAME", help=f"overrule the guess: {names}")
    sub.add_argument("--wall", metavar="CHARS", help="the symbols that are walls, such as 0 or X")
    sub.add_argument("--floor", metavar="CHARS", help="the symbols that are open")
    sub.add_argument("--start", dest="start_symbol", metavar="CHAR", help="the start's symbol")
    sub.add_argument("--exit", dest="exit_symbols", metavar="CHARS", help="the exits' symbols")
    sub.add_argument("--from", dest="start", type=_position, metavar="ROW,COL", help="start here")
    sub.add_argument("--to", dest="goal", type=_position, metavar="ROW,COL", help="the only exit")


def occupants_flag(sub: ArgumentParser) -> None:
    """Add --occupants."""
    about = "a Python file that defines occupants of your own"
    sub.add_argument(
        "--occupants", type=Input, action="append", default=[], metavar="FILE.py", help=about
    )


def _position(text: str) -> tuple[int, int]:
    return pair_in(
        r"[(\[]?(-?\d{1,18}),(-?\d{1,18})[)\]]?", text, "a position is ROW,COL, such as 0,3"
    )


def pair_in(pattern: str, text: str, rule: str) -> tuple[int, int]:
    """The two numbers in an argument, or the rule that it breaks."""
    match = re.fullmatch(pattern, text.replace(" ", ""))
    if match is None:
        raise ArgumentTypeError(f"{rule}, not {text!r}")
    return int(match[1]), int(match[2])
