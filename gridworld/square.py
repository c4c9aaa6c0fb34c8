"""The book's Square: it knows its row and column, and holds occupants."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gridworld.engine.contents import after_adding, after_removing
from gridworld.engine.validation import as_occupant, ask_in_turn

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
        """Whether it holds this occupant: `square.contains(maze.wall)`, or `contains(Wall)`."""
        for held in self.occupants:
            if matches(held, occupant):  # an equal occupant, or one of that class
                return True
        return False

    def add(self, occupant: Occupant | type[Occupant]) -> None:
        """Put an occupant here, unless an equal one is here already."""
        # add(Wall) means add(Wall()). If it is no occupant, the error names this Square.
        occupant = as_occupant(occupant, self)
        if not self.contains(occupant):
            self.occupants += (occupant,)
        after_adding(self, occupant)  # tells the Maze's index, and any window that is watching

    def remove(self, occupant: Occupant | type[Occupant]) -> None:
        """Take away this occupant, or all of this class, if it holds any."""
        gone = [held for held in self.occupants if matches(held, occupant)]
        self.occupants = tuple(held for held in self.occupants if not matches(held, occupant))
        after_removing(self, gone)

    def enter(self, move: Move) -> Move | None:
        """Offer a Move (one step into this Square) to each occupant. None if one refuses it.

        The book has nothing like this. It is how a Door stops a search, or Mud slows one.
        """
        return ask_in_turn(self.occupants, move)

    def __contains__(self, occupant: Occupant | type[Occupant]) -> bool:
        """Python calls this for `Wall in square`."""
        return self.contains(occupant)

    def __repr__(self) -> str:
        return f"Square({self.rowNum}, {self.colNum})"

    def __str__(self) -> str:
        return f"({self.rowNum}, {self.colNum})"
