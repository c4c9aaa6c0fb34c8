"""The lab's view of a Maze, with its Queue, Stack and matrices."""

from __future__ import annotations

from collections import deque
from typing import Any, NamedTuple

from gridworld.engine.contents import is_blocked

from .maze import Maze
from .square import Square

__all__ = ["Cell", "LabMaze", "Queue", "Stack", "bool_matrix", "cell_matrix"]


class Cell(NamedTuple):
    """A position. A plain (row, col) serves wherever a Cell does."""

    row: int
    col: int


class LabMaze:
    """What `solve(maze)` is given: a maze that hides its exit until you visit it."""

    def __init__(self, maze: Maze, *, show_exit: bool = False) -> None:
        self.height = maze.height
        self.width = maze.width
        self.start = Cell(maze.start.rowNum, maze.start.colNum)
        if show_exit:  # A* has to know where it is heading
            self.exit = Cell(maze.exits[0].rowNum, maze.exits[0].colNum)
        self._maze = maze
        self._exits = set(maze.exits)
        self._visits: dict[Square, int] = {}
        self._path: set[Square] = set()

    def is_wall(self, cell: tuple[int, int]) -> bool:
        """Whether the cell holds the Wall, or anything else that blocks."""
        square = self._square(cell)
        if is_blocked(square):
            self._show("blocked", square)
            return True
        return False

    def cost(self, cell: tuple[int, int]) -> float:
        """What it costs to step into the cell: 1, or more if it holds Mud."""
        costs = [o.cost for o in self._square(cell).occupants if o.cost is not None]
        return costs[-1] if costs else 1

    def visit(self, cell: tuple[int, int]) -> bool:
        """Visit a cell. True if it is the exit."""
        square = self._square(cell)
        self._show("visit", square)
        self._visits.setdefault(square, len(self._visits) + 1)
        return square in self._exits

    def mark_path(self, cell: tuple[int, int]) -> None:
        """Mark a cell as part of the way out."""
        square = self._square(cell)
        self._show("path", square)
        self._path.add(square)

    def __str__(self) -> str:
        """The visits so far, numbered in order, with a * on each cell of the path."""
        size = len(str(len(self._visits))) + 1
        return "\n".join(
            " ".join(self._label(square).rjust(size) for square in row) for row in self._maze.rows
        )

    def _show(self, kind: str, square: Square) -> None:
        """The checker and the window override this, to see what a search does."""

    def _label(self, square: Square) -> str:
        plain = "#" if is_blocked(square) else "."
        return ("*" if square in self._path else "") + str(self._visits.get(square, plain))

    def _square(self, cell: Any) -> Square:
        try:
            row, col = (cell.row, cell.col) if hasattr(cell, "row") else cell
            return self._maze[row, col]
        except (TypeError, ValueError, AttributeError):
            raise TypeError(f"a cell is a pair of whole numbers (row, col), not {cell!r}") from None


class Queue:
    """First in, first out."""

    def __init__(self) -> None:
        self._items: deque[Any] = deque()

    def enqueue(self, item: Any) -> None:
        """Add an item at the back."""
        self._items.append(item)

    def dequeue(self) -> Any:
        """Remove and return the item at the front."""
        if not self._items:
            raise IndexError("dequeue from an empty Queue")
        return self._items.popleft()

    def is_empty(self) -> bool:
        """Whether nothing is waiting."""
        return not self._items

    def __len__(self) -> int:
        return len(self._items)

    def __repr__(self) -> str:
        return f"Queue(front first: {list(self._items)})"


class Stack:
    """Last in, first out."""

    def __init__(self) -> None:
        self._items: list[Any] = []

    def push(self, item: Any) -> None:
        """Add an item on top."""
        self._items.append(item)

    def pop(self) -> Any:
        """Remove and return the item on top."""
        if not self._items:
            raise IndexError("pop from an empty Stack")
        return self._items.pop()

    def is_empty(self) -> bool:
        """Whether nothing is waiting."""
        return not self._items

    def __len__(self) -> int:
        return len(self._items)

    def __repr__(self) -> str:
        return f"Stack(top last: {self._items})"


def bool_matrix(height: int, width: int) -> list[list[bool]]:
    """A grid of False, to be read as matrix[row][col]."""
    return [[False] * width for _ in range(height)]


def cell_matrix(height: int, width: int) -> list[list[Cell | None]]:
    """A grid with room for a Cell in each place, and None until you put one there."""
    return [[None] * width for _ in range(height)]
