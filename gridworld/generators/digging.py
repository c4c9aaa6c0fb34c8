"""The generators' tools: solid rock to dig in, and dice."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

OPEN, WALL = b".#"


class Dice:
    """Choices made with random() alone, the one method that Python promises not to change."""

    def __init__(self, seed: int | None) -> None:
        import random

        self.fraction = random.Random(seed).random

    def pick(self, items: Sequence[T]) -> T:
        """Any one of these."""
        return items[int(self.fraction() * len(items))]

    def take(self, items: list[T]) -> T:
        """Remove and return any one of these, without keeping the rest in order."""
        index = int(self.fraction() * len(items))
        items[index], items[-1] = items[-1], items[index]
        return items.pop()

    def stretch(self, span: range) -> range:
        """A part of a range, with up to a third lost from each end."""
        losses = range(len(span) // 3 + 1)
        return span[self.pick(losses) : len(span) - self.pick(losses)]


class Grid(bytearray):
    """Squares in reading order, all Walls at first.

    `rows` and `cols` are the part inside the border. Every other Square there is a *cell*, and
    the Squares between cells are the walls that may be knocked down.
    """

    def __init__(self, height: int, width: int) -> None:
        super().__init__([WALL] * (height * width))
        self.height, self.width = height, width
        self.rows, self.cols = _inside(height), _inside(width)

    def cells(self) -> list[int]:
        """Every cell."""
        return [row * self.width + col for row in self.rows[::2] for col in self.cols[::2]]

    def cells_around(self, cell: int) -> list[int]:
        """The cells north, south, west and east of one."""
        row, col = divmod(cell, self.width)
        around = [cell + down * self.width for down in (-2, 2) if row + down in self.rows]
        return around + [cell + across for across in (-2, 2) if col + across in self.cols]

    def connect(self, one: int, other: int) -> None:
        """Open two neighbouring cells and the wall between them."""
        self[one] = self[other] = self[(one + other) // 2] = OPEN

    def fill(self, rows: range, cols: range, value: int) -> None:
        """Set a rectangle."""
        for row in rows:
            at = row * self.width
            self[at + cols.start : at + cols.stop] = bytes([value]) * len(cols)

    def corridor(self, one: int, other: int) -> None:
        """Open a way between two Squares: along the first one's row, then down or up."""
        (row, col), (to_row, to_col) = divmod(one, self.width), divmod(other, self.width)
        self.fill(range(row, row + 1), range(min(col, to_col), max(col, to_col) + 1), OPEN)
        self.fill(range(min(row, to_row), max(row, to_row) + 1), range(to_col, to_col + 1), OPEN)

    def tunnel(self, top_left: int, bottom_right: int, dice: Dice) -> None:
        """Open a wobbly way between two Squares."""
        down, across = divmod(bottom_right - top_left, self.width)
        steps = [self.width] * down + [1] * across
        here = top_left
        self[here] = OPEN
        while steps:
            here += dice.take(steps)
            self[here] = OPEN

    def ends(self) -> tuple[int, int]:
        """The first cell and the last; in a grid with room for only one, its two corners."""
        cells = self.cells()
        if len(cells) > 1:
            return cells[0], cells[-1]
        self.corridor(cells[0], 0)
        self.corridor(cells[0], len(self) - 1)
        return 0, len(self) - 1

    def dividers(self) -> Iterator[int]:
        """The Walls that have an open Square on each of two opposite sides, and none beside."""
        for row in self.rows:
            for col in self.cols:
                at = row * self.width + col
                is_post = (row - self.rows.start) % 2 and (col - self.cols.start) % 2
                if self[at] == WALL and not is_post:
                    above = row > 0 and self[at - self.width] == OPEN
                    below = row < self.height - 1 and self[at + self.width] == OPEN
                    left = col > 0 and self[at - 1] == OPEN
                    right = col < self.width - 1 and self[at + 1] == OPEN
                    if above == below != left == right:
                        yield at


def _inside(size: int) -> range:
    """An odd number of rows or columns, within a border if there is room for one."""
    return range(1, size - 2 + size % 2) if size >= 5 else range(size - 1 + size % 2)
