"""The Maze that a command line names."""

from __future__ import annotations

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from gridworld.engine.notation import Notation
from gridworld.engine.positions import open_square
from gridworld.engine.user_occupants import notation_with
from gridworld.formats import FORMATS, Reading, Symbols, UnknownSymbols, read
from gridworld.formats.symbols import symbols_from
from gridworld.maze import Maze
from gridworld.support.console import note, quoted

from .outputs import Input
from .reply import flag


def notation_for(arguments: Namespace) -> Notation:
    """The built-in occupants, and those in the files named by --occupants."""
    return notation_with(arguments.occupants)


def open_maze(arguments: Namespace) -> Reading:
    """The Maze, not yet marked, with --from and --to applied."""
    symbols = symbols_from(
        arguments.wall, arguments.floor, arguments.start_symbol, arguments.exit_symbols
    )
    ends_follow = arguments.start is not None or arguments.goal is not None
    known = notation_for(arguments)
    try:
        reading = read(arguments.maze, known, arguments.format, symbols, ends_follow=ends_follow)
    except UnknownSymbols as error:
        command = " ".join(["gridworld", *map(quoted, _without_symbol_flags(arguments.words))])
        raise error.advising("run", lambda reading: f"{command} {reading.flags()}") from None
    for message in reading.notes:
        note(message)
    if reading.hint and not ends_follow:
        note(f"{reading.name}: {reading.hint}")
    move_ends(reading.maze, arguments)
    return reading


def _without_symbol_flags(words: list[str]) -> list[str]:
    parser = ArgumentParser(add_help=False, allow_abbrev=False)
    for role in Symbols._fields:
        parser.add_argument(f"--{role}")
    return parser.parse_known_args(words)[1]


def move_ends(maze: Maze, arguments: Namespace) -> None:
    """Apply --from and --to."""
    source = f"{arguments.maze}: " if arguments.maze not in (None, "-") else ""
    if arguments.start is not None:
        maze.start = open_square(maze, arguments.start, f"{source}the start")
    if arguments.goal is not None:
        maze.exits = [open_square(maze, arguments.goal, f"{source}the exit")]


def heading(reading: Reading) -> str:
    """The first line of a summary."""
    size = f"{reading.maze.height}x{reading.maze.width}"
    return f"{reading.name}: {size} Squares, format {reading.format}."


def maze_flags(sub: ArgumentParser, optional: bool = False) -> None:
    """Add MAZE, and the flags that say how to read it."""
    about = "a maze file of any format, or - for standard input"
    sub.add_argument(
        "maze", type=Input, metavar="MAZE", nargs="?" if optional else None, help=about
    )
    occupants_flag(sub)
    names = ", ".join(format.name for format in FORMATS)
    flag(sub, "--format NAME", f"overrule the guess: {names}")
    flag(sub, "--wall CHARS", "the symbols that are walls, such as 0 or X")
    flag(sub, "--floor CHARS", "the symbols that are open")
    flag(sub, "--start CHAR", "the start's symbol", dest="start_symbol")
    flag(sub, "--exit CHARS", "the exits' symbols", dest="exit_symbols")
    flag(sub, "--from ROW,COL", "start here", dest="start", type=_position)
    flag(sub, "--to ROW,COL", "the only exit", dest="goal", type=_position)


def occupants_flag(sub: ArgumentParser) -> None:
    """Add --occupants."""
    about = "a Python file that defines occupants of your own"
    flag(sub, "--occupants FILE.py", about, type=Input, repeats=True)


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
