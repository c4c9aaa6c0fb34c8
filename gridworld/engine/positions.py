"""From whatever a user gives as a place to one of a Maze's own Squares."""

from __future__ import annotations

from numbers import Integral
from operator import index
from typing import TYPE_CHECKING, Any

from gridworld.square import Square
from gridworld.support.errors import MazeError

from .contents import is_wall

if TYPE_CHECKING:
    from gridworld.maze import Maze

Position = tuple[int, int]
Direction = tuple[int, int]  # how far down, and how far across


def square_at(maze: Maze, place: Square | Position, what: str) -> Square:
    """This Maze's Square at a position, or in the same place as another Maze's."""
    try:
        row, col = (place.rowNum, place.colNum) if isinstance(place, Square) else map(index, place)
        return maze[row, col]
    except IndexError as error:
        raise MazeError(f"{what} {error}. Rows and columns count from 0.") from None
    except (TypeError, ValueError):
        raise MazeError(f"{what} is a Square or a position (row, col), not {place!r}.") from None


def open_square(maze: Maze, place: Square | Position, what: str) -> Square:
    """The same, but it must not hold the Wall."""
    square = square_at(maze, place, what)
    if is_wall(square):
        raise MazeError(f"{what} {square} is on a Wall. Choose an open Square.")
    return square


def check_start(maze: Maze, square: Square) -> Square:
    """The Square, if markReachable can begin there."""
    if square not in maze:
        raise MazeError(f"a search starts at one of its Maze's Squares, not at {square!r}.")
    return open_square(maze, square, "the start")


def direction_of(source: Square, target: Square) -> Direction:
    """The way that a move goes. Straight from one edge to the other is one step off the edge."""
    down, across = target.rowNum - source.rowNum, target.colNum - source.colNum
    if target.maze is not None:
        if not across and abs(down) == target.maze.height - 1 > 1:
            return -down // abs(down), 0
        if not down and abs(across) == target.maze.width - 1 > 1:
            return 0, -across // abs(across)
    return down, across


class Start:
    """`maze.start`. Set it to a Square or a position; it is always one of the Maze's Squares."""

    def __get__(self, maze: Maze, owner: type | None = None) -> Square:
        return self if maze is None else vars(maze)["start"]  # type: ignore[no-any-return]

    def __set__(self, maze: Maze, place: Square | Position) -> None:
        vars(maze)["start"] = square_at(maze, place, "the start") if _is_built(maze) else place


class Exits:
    """`maze.exits`: a list of the same. Whatever is appended to it is converted too."""

    def __get__(self, maze: Maze, owner: type | None = None) -> list[Square]:
        if maze is None:
            return self
        exits: list[Square] = vars(maze)["exits"]
        if _is_built(maze) and any(getattr(exit, "maze", None) is not maze for exit in exits):
            exits[:] = [square_at(maze, place, "the exit") for place in exits]
        return exits

    def __set__(self, maze: Maze, places: Any) -> None:
        places = [places] if isinstance(places, Square) else list(() if places is None else places)
        if places and all(isinstance(number, Integral) for number in places):  # one position
            places = [places]
        if _is_built(maze):
            places = [square_at(maze, place, "the exit") for place in places]
        vars(maze)["exits"] = places


def _is_built(maze: Maze) -> bool:
    return "engine" in vars(maze)  # a subclass may set its ends before calling our __init__
