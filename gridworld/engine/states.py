"""A Square as it is reached with things in hand, or at some time. floors.py says why."""

from __future__ import annotations

from typing import Any

from gridworld.occupant import Occupant
from gridworld.square import Square

from .contents import is_marked


class Floor:
    """One copy of the maze. Its `rows` are like `maze.rows`, but empty until they are needed."""

    def __init__(
        self, carrying: frozenset[Any], time: int, height: int, borrowed: set[Square]
    ) -> None:
        self.carrying, self.time = carrying, time
        self.rows: list[list[Square]] = [[]] * height
        self.borrowed = borrowed  # the Maze's own Squares whose Mark was earned on another floor


class StateSquare(Square):
    """One of the Maze's Squares, its `home`, as reached on another floor."""

    __slots__ = ("home", "floor")

    def __init__(self, home: Square, floor: Floor, terrain: tuple[Occupant, ...]) -> None:
        # Square.__init__ is written out, since millions may be made.
        self.rowNum, self.colNum, self.occupants = home.rowNum, home.colNum, terrain
        self.distance = self.previous = None
        self.maze, self.home, self.floor = home.maze, home, floor

    def add(self, occupant: Occupant | type[Occupant]) -> None:
        """The Maze's own Square shows the first Mark of any floor, and so the least distance."""
        super().add(occupant)
        if is_marked(self) and not is_marked(home := self.home):
            home.occupants, home.distance = self.occupants, self.distance
            home.previous = self.previous
            self.floor.borrowed.add(home)

    def __getattr__(self, name: str) -> Any:
        """Whatever else the user has given the Maze's own Square, such as its neighbours."""
        if name.startswith("_") or name == "home":
            raise AttributeError(name)
        return getattr(self.home, name)


def home_of(square: Square) -> Square:
    """The Maze's own Square at the same place."""
    return square.home if isinstance(square, StateSquare) else square


def carried_at(square: Square) -> frozenset[Any]:
    """What a search is carrying when it stands there."""
    return square.floor.carrying if isinstance(square, StateSquare) else frozenset()


def time_at(square: Square) -> int:
    """The moves made when a search stands there, counted round the maze's periods."""
    return square.floor.time if isinstance(square, StateSquare) else 0
