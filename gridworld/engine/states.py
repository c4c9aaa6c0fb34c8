"""The two other kinds of Square, and how any Square is copied."""

from __future__ import annotations

import copyreg
from typing import TYPE_CHECKING, Any

from gridworld.occupant import Mark, Occupant, Wall
from gridworld.square import Square

if TYPE_CHECKING:
    from .floors import Floor


class RoomySquare(Square):
    """A Square without slots, for subclasses of Maze, which may give it attributes of their own."""

    # A search typed from the book spends its time in these two, so its cases are answered first.

    def contains(self, occupant: Occupant | type[Occupant]) -> bool:
        held = self.occupants
        if not held:
            return False
        if held[0] is occupant:
            return True
        if type(occupant) is Wall and type(held[0]) is Mark:  # the Mark is last, so it is alone
            return False
        return Square.contains(self, occupant)

    def add(self, occupant: Occupant | type[Occupant]) -> None:
        maze = self.maze
        if (
            maze is not None
            and occupant is maze.mark
            and not (self.occupants or maze.engine.on_mark)
        ):
            self.occupants = maze.engine.only_mark
        else:
            Square.add(self, occupant)


class StateSquare(Square):
    """One of the Maze's Squares, as reached on another floor. See floors.py."""

    __slots__ = ("home", "floor")

    home: Square
    floor: Floor


class RoomyStateSquare(StateSquare):
    """It also shows whatever a subclass of Maze has stored below, such as a Square's neighbours."""

    def __getattr__(self, name: str) -> Any:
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


def _without_links(square: Square) -> tuple[Any, ...]:
    """Following `previous` from Square to Square is too deep a recursion for copy and pickle.

    So they leave it out, and the Maze's Engine puts it back.
    """
    names = {*Square.__slots__, *StateSquare.__slots__ * isinstance(square, StateSquare)} - {
        "previous"
    }
    return _blank, (type(square),), (None, {name: getattr(square, name) for name in names})


def _blank(kind: type[Square]) -> Square:
    square = kind.__new__(kind)
    square.previous = None
    return square


for _kind in Square, RoomySquare, StateSquare, RoomyStateSquare:
    copyreg.pickle(_kind, _without_links)
