"""A maze that answers are tried on, with the truth about it."""

from __future__ import annotations

from collections import deque
from functools import cached_property
from math import inf

from gridworld.engine.moves import COMPASS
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
        self._around: dict[Position, list[Position]] = {}

    def _first(self, sign: str) -> Position | None:
        return divmod(self.text.index(sign), self.width + 1) if sign in self.text else None

    def is_open(self, cell: Position) -> bool:
        """Whether a cell is inside, and no Wall."""
        row, col = cell
        return 0 <= row < self.height and 0 <= col < self.width and self.rows[row][col] != "#"

    def around(self, cell: Position) -> list[Position]:
        """A cell's open neighbours."""
        if cell not in self._around:  # every answer in a class is asked about the same cells
            beside = [(cell[0] + down, cell[1] + across) for down, across in COMPASS.values()]
            self._around[cell] = list(filter(self.is_open, beside))
        return self._around[cell].copy()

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
