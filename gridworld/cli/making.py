"""The commands that write a maze or a picture."""

from __future__ import annotations

import os
import sys
from argparse import Namespace

from .. import drawing, formats, generators
from ..maze import Maze
from ..support.console import note
from ..support.errors import MazeError
from .opening import heading, notation_for, open_maze, options
from .outcome import Outcome, say


def generate(arguments: Namespace) -> Outcome:
    """make a new maze"""
    seed = int.from_bytes(os.urandom(3), "big") if arguments.seed is None else arguments.seed
    own = notation_for(arguments).users
    maze = generators.generate(
        arguments.kind, *arguments.size, seed=seed, loops=arguments.loops, occupants=own, mark=False
    )
    if arguments.seed is None:
        note(f"To make this maze again, add: --seed {seed}")
    return Outcome({"seed": seed} | _write(maze, arguments))


def convert(arguments: Namespace) -> Outcome:
    """save a maze in another format"""
    reading = open_maze(arguments)
    return Outcome(
        {"format": reading.format} | _write(reading.maze, arguments, heading(arguments, reading))
    )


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
