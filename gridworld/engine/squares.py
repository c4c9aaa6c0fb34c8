"""The two other kinds of Square, and how any Square is copied."""

from __future__ import annotations

import copyreg
from typing import TYPE_CHECKING, Any

from ..square import Square
from .contents import Terrain

if TYPE_CHECKING:
    from .floors import Floor


class RoomySquare(Square):
    """A Square without slots, for subclasses of Maze, which may give it attributes of their own."""


class Upstairs(Square):
    """One of the Maze's Squares, as reached on another floor. See floors.py."""

    __slots__ = ("home", "floor")

    def __init__(self, home: Square, terrain: Terrain, floor: Floor) -> None:
        # Square.__init__ is written out, since millions of these may be made.
        self.rowNum, self.colNum, self.occupants = home.rowNum, home.colNum, terrain
        self.distance = self.previous = None
        self.maze, self.home, self.floor = home.maze, home, floor


class RoomyUpstairs(Upstairs):
    """It also shows whatever a subclass of Maze has stored below, such as a Square's neighbours."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name == "home":
            raise AttributeError(name)
        return getattr(self.home, name)


def home_of(square: Square) -> Square:
    """The Maze's own Square at the same place."""
    return square.home if isinstance(square, Upstairs) else square


def carried_at(square: Square) -> frozenset[Any]:
    """What a search is carrying when it stands there."""
    return square.floor.carrying if isinstance(square, Upstairs) else frozenset()


def time_at(square: Square) -> int:
    """The moves made when a search stands there, counted round the maze's periods."""
    return square.floor.time if isinstance(square, Upstairs) else 0


def _without_links(square: Square) -> tuple[Any, ...]:
    """Following `previous` from Square to Square is too deep a recursion for copy and pickle.

    So they leave it out, and the Maze's Engine puts it back.
    """
    names = {*Square.__slots__, *Upstairs.__slots__ * isinstance(square, Upstairs)} - {"previous"}
    return _blank, (type(square),), (None, {name: getattr(square, name) for name in names})


def _blank(kind: type[Square]) -> Square:
    square = kind.__new__(kind)
    square.previous = None
    return square


for _kind in Square, RoomySquare, Upstairs, RoomyUpstairs:
    copyreg.pickle(_kind, _without_links)
