"""Questions about a subclass of Maze. Methods typed from the book have fewer arguments."""

from __future__ import annotations

import sys
from types import FrameType

from gridworld.square import Square

from .contents import is_marked
from .mazelike import MazeLike


def is_overridden(maze: object, name: str) -> bool:
    """Whether a user has replaced one of the methods in maze.py, in a subclass or otherwise."""
    written_in = getattr(getattr(maze, name), "__globals__", {}).get("__name__", "")
    return not written_in.startswith("gridworld.")


def accepts(maze: object, name: str, arguments: int) -> bool:
    """Whether a method can be called with this many arguments. We know that our own can."""
    if not is_overridden(maze, name):
        return True
    import inspect

    try:
        inspect.signature(getattr(maze, name)).bind(*range(arguments))
    except TypeError:
        return False
    return True


def square_being_expanded(maze: MazeLike, neighbour: Square) -> Square:
    """The currentSquare that the book's call, checkAndAdd(openList, neighbour), leaves out.

    It is the Square that the running `expand` was given, which Python's call stack remembers.
    """
    frame: FrameType | None = sys._getframe(1)
    while frame:
        code = frame.f_code
        if code.co_name == "expand":
            given = map(frame.f_locals.get, code.co_varnames[: code.co_argcount])
            if square := next((each for each in given if isinstance(each, Square)), None):
                return square
        frame = frame.f_back
    # A search that has no `expand` is taken to have come from the nearest marked Square.
    marked = filter(is_marked, maze.squares_beside(neighbour))
    nowhere = Square(neighbour.rowNum, neighbour.colNum - 1)
    return min(marked, key=lambda square: square.distance or 0, default=nowhere)
