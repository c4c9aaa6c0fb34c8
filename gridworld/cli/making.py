"""The commands that write a maze."""

from __future__ import annotations

import os
import sys
from argparse import ArgumentParser, Namespace

from gridworld import formats, generators
from gridworld.formats import writable
from gridworld.generators import GENERATORS
from gridworld.maze import Maze
from gridworld.support.console import note

from .opening import heading, maze_flags, notation_for, occupants_flag, open_maze, pair_in
from .outputs import Output
from .reply import NewCommand, Reply, flag, say


def generate(arguments: Namespace) -> Reply:
    """make a new maze"""
    seed = int.from_bytes(os.urandom(3), "big") if arguments.seed is None else arguments.seed
    own = notation_for(arguments).users
    maze = generators.generate(
        arguments.kind, *arguments.size, seed=seed, loops=arguments.loops, occupants=own, mark=False
    )
    if arguments.seed is None:
        note(f"To make this maze again, add: --seed {seed}")
    return Reply({"seed": seed} | _write(maze, arguments))


def convert(arguments: Namespace) -> Reply:
    """save a maze in another format"""
    reading = open_maze(arguments)
    return Reply({"format": reading.format} | _write(reading.maze, arguments, heading(reading)))


def _write(maze: Maze, arguments: Namespace, *summary: str) -> dict[str, object]:
    if arguments.output == "-":
        data = formats.encode(maze, arguments.out_format or "text")
        if not arguments.json:
            sys.stdout.flush()
            sys.stdout.buffer.write(data)  # a maze is UTF-8, whatever the console's encoding
        return {"maze": data.decode("utf-8")}
    formats.save(maze, arguments.output, format=arguments.out_format)
    say(arguments, "\n".join([*summary, f"Wrote {arguments.output}"]))
    return {"output": arguments.output}


def add_commands(command: NewCommand) -> None:
    """These commands, and their flags."""
    sub = command(generate, "backtracker --size 21x31 --seed 1 -o maze.txt")
    sub.add_argument("kind", metavar="KIND", help=", ".join(GENERATORS))
    flag(sub, "--size HxW", "default: 21x31", type=_size, default=(21, 31))
    flag(sub, "--seed N", "the same seed gives the same maze", type=int)
    loops = "open N extra Walls, or with N below 1 that share of them (0.1 if N is left out)"
    flag(sub, "--loops N", loops, type=float, nargs="?", const=0.1, default=0)
    flag(sub, "-o --output FILE", "default: print it", type=_output, default="-")
    _out_format(sub)
    occupants_flag(sub)

    sub = command(convert, "maze.png maze.txt")
    maze_flags(sub)
    sub.add_argument(
        "output", type=_output, metavar="OUT", help="a .txt, .json, .csv, .map or .lab file, or -"
    )
    _out_format(sub)


def _out_format(sub: ArgumentParser) -> None:
    about = f"overrule the file's ending: {', '.join(writable())}"
    flag(sub, "--out-format NAME", about)


def _output(text: str) -> str:
    return text if text == "-" else Output(text)


def _size(text: str) -> tuple[int, int]:
    return pair_in(r"(\d{1,18})[xX\u00d7](\d{1,18})", text, "a size is HEIGHTxWIDTH, such as 21x31")
