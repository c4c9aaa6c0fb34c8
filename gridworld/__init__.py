"""Learn and teach search on grid mazes. Start reading at maze.py."""

from .support import startup  # noqa: F401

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
    "draw",
    "generate",
    "load",
    "save",
    "solve",
]
