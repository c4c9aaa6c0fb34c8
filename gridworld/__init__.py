"""Learn and teach search on grid mazes. Start reading at maze.py."""

from __future__ import annotations

from .support import startup  # noqa: F401

# isort: split
from typing import TYPE_CHECKING

# isort: split
from .drawing import draw
from .formats import load, save
from .generators import generate
from .maze import Maze
from .occupant import Look, Mark, Move, Occupant, Wall
from .search import Result, Space, solve
from .square import Square
from .support.errors import MazeError
from .terrain import Door, Ice, Key, Mud, OneWay, Portal

if TYPE_CHECKING:
    from os import PathLike

    from .checker.notebook import Checked

__version__ = "1.0.0"

__all__ = [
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
]


def check(path: str | PathLike[str], exercise: str | None = None) -> Checked:
    """Check an answer, as `gridworld check` does. In a notebook, the result shows itself."""
    from .checker.notebook import check_file  # only now, so that `import gridworld` stays quick

    return check_file(path, exercise)
