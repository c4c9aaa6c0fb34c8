"""Learn and teach search on grid mazes. Start reading at maze.py."""

from __future__ import annotations

from gridworld.support import startup  # noqa: F401

# isort: split
from typing import TYPE_CHECKING, Any

# isort: split
from gridworld.drawing import draw
from gridworld.formats import load, save
from gridworld.generators import generate
from gridworld.search import Result, Space, solve
from gridworld.support.errors import MazeError

from .actor import Actor
from .maze import Maze
from .occupant import Look, Mark, Move, Occupant, Wall
from .square import Square
from .terrain import Door, Ice, Key, Mud, OneWay, Portal

if TYPE_CHECKING:
    from collections.abc import Callable
    from os import PathLike

    from gridworld.checker.notebook import Checked

__version__ = "1.0.0"

__all__ = [
    "Actor",
    "Door",
    "Ice",
    "Key",
    "Look",
    "Mark",
    "Maze",
    "MazeError",
    "Move",
    "Mud",
    "Occupant",
    "OneWay",
    "Portal",
    "Result",
    "Space",
    "Square",
    "Wall",
    "check",
    "draw",
    "generate",
    "load",
    "save",
    "solve",
    "watch",
]


def check(path: str | PathLike[str] | Callable[..., Any], exercise: str | None = None) -> Checked:
    """Check a file or a function, as `gridworld check` does. In a notebook, the result shows."""
    from gridworld.checker import notebook  # only now, so that `import gridworld` stays quick

    if callable(path):
        return notebook.check_function(path, exercise)
    return notebook.check_file(path, exercise)


def watch(function: Callable[..., Any], *arguments: Any) -> None:
    """Call a function that works on a grid, and step through it: in a notebook, or a window."""
    from gridworld.window import show_call

    show_call(function, arguments)
