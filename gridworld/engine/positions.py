"""From whatever a user gives as a place, or as a direction, to one of a Maze's own Squares."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from numbers import Real
from operator import index
from typing import Any

from gridworld.square import Square
from gridworld.support.errors import MazeError, describe

from .contents import is_wall
from .mazelike import MazeLike
from .overrides import is_overridden
from .states import home_of

Position = tuple[int, int]
Direction = tuple[int, int]  # how far down, and how far across
Place = Square | Position | Callable[[Square], object]  # a function picks the Squares that it likes
Places = Place | Iterable[Place]


def square_at(maze: MazeLike, place: Square | Position, what: str) -> Square:
    """This Maze's Square at a position, or in the same place as another Maze's."""
    try:
        row, col = (place.rowNum, place.colNum) if isinstance(place, Square) else map(index, place)
        return maze[row, col]
    except IndexError as error:
        raise MazeError(f"{what} {error}. Rows and columns count from 0.") from None
    except (TypeError, ValueError):
        raise MazeError(f"{what} is a Square or a position (row, col), not {place!r}.") from None


def squares_at(maze: MazeLike, places: Any, what: str) -> list[Square]:
    """The Squares that one Place, or several, stand for."""
    if isinstance(places, type):
        advice = f"For the Squares that hold one, use maze.squares_with({places.__name__})."
        raise MazeError(f"{what} is a place, not the class {places.__name__}. {advice}")
    if callable(places):
        try:
            return [square for square in maze if places(square)]
        except Exception as error:
            raise MazeError(f"{describe(error)}\nIt happened in the test for {what}.") from error
    if isinstance(places, str) or not isinstance(places, Iterable):
        return [square_at(maze, places, what)]  # type: ignore[arg-type]
    several = list(places)
    if several and all(isinstance(number, Real) for number in several):  # one position
        return [square_at(maze, tuple(several), what)]
    return [square for place in several for square in squares_at(maze, place, what)]


def open_square(maze: MazeLike, place: Square | Position, what: str) -> Square:
    """The Square at a position, which must not hold the Wall."""
    square = square_at(maze, place, what)
    if is_wall(square):
        raise MazeError(f"{what} {square} is on a Wall. Choose an open Square.")
    return square


def check_start(maze: MazeLike, square: Square) -> Square:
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


def ways_from(maze: MazeLike, square: Square) -> dict[Direction, Square]:
    """The squares_beside a Square, by the direction in which each lies."""
    if not is_overridden(maze, "squares_beside"):
        return {direction_of(square, other): other for other in maze.squares_beside(square)}
    ways: dict[Direction, Square] = {}
    for other in _checked_beside(maze, home_of(square)):
        down, across = direction_of(square, other)
        # On a torus that is two wide, the same Square lies to the east and to the west.
        two_apart = (not down and maze.width == 2) or (not across and maze.height == 2)
        ways[(-down, -across) if two_apart and (down, across) in ways else (down, across)] = other
    return ways


def _checked_beside(maze: MazeLike, square: Square) -> list[Square]:
    """What a subclass's squares_beside gives, in any collection; or what is wrong with that."""
    method = f"{type(maze).__name__}.squares_beside"
    try:
        answer = maze.squares_beside(square)
        beside: list[Any] = [answer] if answer is None else list(answer)
    except Exception as error:
        raise MazeError(f"{describe(error)}\nIt happened in {method} at {square}.") from error
    for neighbour in beside:
        if neighbour not in maze:
            advice = "Return a list of Squares, such as [self[row, col]]."
            raise MazeError(f"{method} gave {neighbour!r} at {square}. {advice}")
    return beside
