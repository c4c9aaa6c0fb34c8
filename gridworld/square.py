"""The book's Square: it knows its row and column, and holds occupants."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from gridworld.engine.cast import arrived, departed
from gridworld.engine.validation import as_occupant, ask_in_turn

from .occupant import Mark, Move, Occupant, matches, state_of

if TYPE_CHECKING:
    from .maze import Maze


class Square:
    """One place in a Maze, counted from (0, 0) at the top left."""

    # Naming the attributes in advance makes a million Squares quicker. __dict__ is for any others.
    __slots__ = ("rowNum", "colNum", "occupants", "distance", "previous", "maze", "__dict__")

    def __init__(self, rowNum: int, colNum: int) -> None:
        self.rowNum = rowNum
        self.colNum = colNum
        self.occupants: tuple[Occupant, ...] = ()  # such as the Wall or the Mark
        self.distance: int | None = None  # moves from the start, once it has been marked
        self.previous: Square | None = None  # the Square from which it was marked
        self.maze: Maze | None = None  # which the Maze fills in

    def getRowNum(self) -> int:
        """The row, counted from 0 at the top."""
        return self.rowNum

    def getColNum(self) -> int:
        """The column, counted from 0 at the left."""
        return self.colNum

    @property
    def position(self) -> tuple[int, int]:
        """The row and the column."""
        return self.rowNum, self.colNum

    def contains(self, occupant: Occupant | type[Occupant]) -> bool:
        """Whether it holds this occupant: `square.contains(maze.wall)`, or `contains(Wall)`."""
        for held in self.occupants:
            if held is occupant:
                return True
            # Another Wall() counts too, if its attributes are the same; and so does the class.
            could_match = type(occupant) is type(held) or isinstance(occupant, type)
            if could_match and matches(held, occupant):
                return True
        return False

    def add(self, occupant: Occupant | type[Occupant]) -> None:
        """Put an occupant here, unless an equal one is here already."""
        maze = self.maze
        if maze is not None and not self.occupants and occupant is maze.engine.only_mark[0]:
            # Marking an empty Square is the usual case. To save time and memory, all such
            # Squares share one tuple, `(maze.mark,)`, which has been made already.
            self.occupants = maze.engine.only_mark
        else:
            occupant = as_occupant(occupant, self)  # so add(Wall) means add(Wall())
            if not self.contains(occupant):
                self.occupants += (occupant,)
                arrived(occupant, self)  # one that moves (see actor.py) must know where it is
        # This is how the window sees each Mark go down, whoever wrote the search.
        if maze is not None and maze.watcher is not None:
            maze.watcher(self, occupant)

    def remove(self, occupant: Occupant | type[Occupant]) -> None:
        """Take away this occupant, or all of this class, if it holds any."""
        was_marked = self.contains(Mark)
        for held in self.occupants:
            if matches(held, occupant):
                departed(held, self)
        self.occupants = tuple(held for held in self.occupants if not matches(held, occupant))
        if was_marked and not self.contains(Mark):
            self.distance = self.previous = None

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

    def __getstate__(self) -> dict[str, Any]:
        """Only for `copy` and `pickle`, which call this to ask what is to be copied.

        Going on from Square to Square, by `previous` or a list of neighbours, would be too deep
        a recursion for them. So those are left out here, and the Maze puts them back.
        """
        if self.maze is None:
            return state_of(self)
        plain = "rowNum", "colNum", "occupants", "distance", "maze"
        return {name: getattr(self, name) for name in plain}

    def __setstate__(self, state: dict[str, Any]) -> None:
        """And they call this to fill in the copy."""
        if not hasattr(self, "previous"):
            self.previous = None
        for name, value in state.items():
            setattr(self, name, value)
