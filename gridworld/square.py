"""The book's Square: it knows its row and column, and holds occupants."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .engine.contents import after_adding, after_removing
from .engine.validation import as_occupant, ask_in_turn
from .occupant import Move, Occupant, matches

if TYPE_CHECKING:
    from .maze import Maze


class Square:
    """One place in a Maze, counted from (0, 0) at the top left."""

    # Naming the attributes in advance halves a Square's memory, and a maze can have millions.
    __slots__ = ("rowNum", "colNum", "occupants", "distance", "previous", "maze")

    def __init__(
        self,
        rowNum: int,
        colNum: int,
        occupants: tuple[Occupant, ...] = (),
        maze: Maze | None = None,
    ) -> None:
        self.rowNum = rowNum
        self.colNum = colNum
        self.occupants = occupants  # such as the Wall or the Mark; change them with add and remove
        self.distance: int | None = None  # moves from the start, once it has been marked
        self.previous: Square | None = None  # the Square from which it was marked
        self.maze = maze

    def getRowNum(self) -> int:
        """The row, counted from 0 at the top."""
        return self.rowNum

    def getColNum(self) -> int:
        """The column, counted from 0 at the left."""
        return self.colNum

    def contains(self, occupant: Occupant | type[Occupant]) -> bool:
        """Whether it holds this occupant, or one of this class."""
        for held in self.occupants:
            if held is occupant or matches(held, occupant):
                return True
        return False

    def add(self, occupant: Occupant | type[Occupant]) -> None:
        """Put an occupant here, unless one just like it is here already."""
        occupant = as_occupant(occupant, self)  # so that add(Wall) means add(Wall())
        if not self.contains(occupant):
            self.occupants += (occupant,)
        after_adding(self, occupant)  # the Maze keeps an index of what is where

    def remove(self, occupant: Occupant | type[Occupant]) -> None:
        """Take away this occupant, or all of this class, if it holds any."""
        gone = [held for held in self.occupants if matches(held, occupant)]
        self.occupants = tuple(held for held in self.occupants if not matches(held, occupant))
        after_removing(self, gone)

    def enter(self, move: Move) -> Move | None:
        """The move into this Square once each occupant has had its say, or None if one refuses."""
        return ask_in_turn(self.occupants, move)

    def __contains__(self, occupant: Occupant | type[Occupant]) -> bool:
        """Python calls this for `Wall in square`."""
        return self.contains(occupant)

    def __repr__(self) -> str:
        return f"Square({self.rowNum}, {self.colNum})"

    def __str__(self) -> str:
        return f"({self.rowNum}, {self.colNum})"
