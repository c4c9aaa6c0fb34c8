"""A maze that answers are tried on, with the truth about it."""

from __future__ import annotations

from collections import deque
from functools import cached_property
from math import inf

from gridworld.engine.positions import Position
from gridworld.terrain import Mud

BY_HAND = 16  # the most Squares that a student should have to work through


class Puzzle:
    """A maze of . # ~ S and at most one E. In the text that makes one, / may end a row."""

    arguments: tuple[object, ...] = ()  # for the answer, besides the maze
    caption = ""  # a paragraph that tells of it, if it is no maze

    def __init__(self, text: str) -> None:
        self.text = text.replace("/", "\n")
        self.key = self.drawing = self.text  # unlike these, a teacher's literal case has no text
        self.rows = self.text.split("\n")
        self.height, self.width = len(self.rows), len(self.rows[0])
        self.size = self.height * self.width
        self.start, self.exit = self._first("S") or (0, 0), self._first("E")
        self._around: dict[Position, tuple[Position, ...]] = {}  # a whole class asks the same

    def _first(self, sign: str) -> Position | None:
        return divmod(self.text.index(sign), self.width + 1) if sign in self.text else None

    @cached_property
    def _open(self) -> set[Position]:
        rows = enumerate(self.rows)
        return {(row, col) for row, signs in rows for col, sign in enumerate(signs) if sign != "#"}

    def is_open(self, cell: Position) -> bool:
        """Whether a cell is inside, and no Wall."""
        return cell in self._open

    def around(self, cell: Position) -> tuple[Position, ...]:
        """A cell's open neighbours: north, south, east and west."""
        if (known := self._around.get(cell)) is None:
            (row, col), inside = cell, self._open
            beside = (row - 1, col), (row + 1, col), (row, col + 1), (row, col - 1)
            known = self._around[cell] = tuple(other for other in beside if other in inside)
        return known

    def cost(self, cell: Position) -> float:
        """What it costs to step into a cell."""
        return Mud.cost if self.rows[cell[0]][cell[1]] == Mud.symbol else 1

    @cached_property
    def least(self) -> dict[Position, float]:
        """The least cost of getting to each cell that can be reached. Without Mud, its distance."""
        least: dict[Position, float] = {self.start: 0}
        improved = deque([self.start])
        while improved:
            cell = improved.popleft()
            for other in self.around(cell):
                if (cost := least[cell] + self.cost(other)) < least.get(other, inf):
                    least[other] = cost
                    improved.append(other)
        return least

    @cached_property
    def has_loop(self) -> bool:
        """Whether there are two ways to any cell."""
        return sum(len(self.around(cell)) for cell in self.least) >= 2 * len(self.least)

    def walled(self) -> Puzzle:
        """The same, inside a border of Walls."""
        edge = "#" * (self.width + 2)
        return Puzzle("/".join([edge, *(f"#{row}#" for row in self.rows), edge]))

    def squared(self) -> Puzzle:
        """The same, filled out with Walls until it is square."""
        side = max(self.height, self.width)
        return Puzzle("/".join(row.ljust(side, "#") for row in [*self.rows, *[""] * side][:side]))

    def is_symmetric(self) -> bool:
        """Whether swapping rows for columns changes nothing."""
        return self.rows == ["".join(column) for column in zip(*self.rows)]
