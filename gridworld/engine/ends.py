"""`maze.start` and `maze.exits`, which take positions and give back the Maze's own Squares.

A subclass may set them before it has any Squares, so what it gives is kept until they are read.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, SupportsIndex

from gridworld.square import Square
from gridworld.support.errors import MazeError

from .contents import is_wall
from .positions import Position, square_at, squares_at


class Start:
    """The Square that was given, or else the first open one."""

    def __get__(self, maze: Any, owner: type | None = None) -> Square:
        if maze is None:
            return self  # type: ignore[return-value]
        start: Square = vars(maze).get("start")
        if start not in maze:  # not yet one of its Squares
            start = vars(maze)["start"] = square_at(maze, _or_first_open(maze, start), "the start")
        return start

    def __set__(self, maze: Any, place: Square | Position) -> None:
        if "engine" in vars(maze):
            place = maze.engine.origin = square_at(maze, place, "the start")  # for the next picture
        vars(maze)["start"] = place


class Exits:
    """The Squares that were given, or else none."""

    def __get__(self, maze: Any, owner: type | None = None) -> list[Square]:
        if maze is None:
            return self  # type: ignore[return-value]
        exits = vars(maze).get("exits")
        if not isinstance(exits, ExitList) or exits.maze is not maze:
            exits = vars(maze)["exits"] = ExitList.of(maze, exits)
        return exits

    def __set__(self, maze: Any, places: Any) -> None:
        vars(maze)["exits"] = ExitList.of(maze, places) if "engine" in vars(maze) else places


class ExitList(list[Square]):
    """A list that turns whatever is put in it into one of a Maze's Squares."""

    maze: Any = None

    @classmethod
    def of(cls, maze: Any, places: Any) -> ExitList:
        """The list for one place, several, or None."""
        exits = cls(() if places is None else squares_at(maze, places, "the exit"))
        exits.maze = maze
        return exits

    def _square(self, place: Any) -> Square:
        return square_at(self.maze, place, "the exit")

    def append(self, place: Any) -> None:
        super().append(self._square(place))

    def insert(self, index: SupportsIndex, place: Any) -> None:
        super().insert(index, self._square(place))

    def extend(self, places: Iterable[Any]) -> None:
        super().extend([*map(self._square, places)])

    def __setitem__(self, index: Any, value: Any) -> None:
        many = isinstance(index, slice)
        converted: Any = map(self._square, value) if many else self._square(value)
        super().__setitem__(index, converted)

    def __iadd__(self, places: Iterable[Any]) -> ExitList:  # type: ignore[override, misc]
        self.extend(places)
        return self

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return list, (list(self),)  # which the copied Maze takes in when it is first read


def _or_first_open(maze: Any, place: Any) -> Any:
    if place is None and (place := next((s for s in maze if not is_wall(s)), None)) is None:
        raise MazeError("every Square holds a Wall, so there is nowhere to start.")
    return place
