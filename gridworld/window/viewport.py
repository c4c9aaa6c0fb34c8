"""Which part of a maze is in sight, and how large."""

from __future__ import annotations

from math import ceil, floor

from gridworld.drawing.raster import WHOLE
from gridworld.drawing.shapes import View
from gridworld.engine.positions import Position

LARGEST = 200  # pixels to a Square
MARGIN = 5


class Viewport:
    """A maze of rows x cols Squares, seen through a rectangle of pixels."""

    def __init__(self) -> None:
        self.rows = self.cols = 1
        self.width = self.height = 1
        self.gutter = 0, 0  # pixels on the left and above, for numbering the rows and columns
        self.size: float = 1
        self.left: float = 0
        self.top: float = 0
        self.fitted = True  # and so it follows a resize

    def frame(self, rows: int, cols: int, width: int, height: int) -> None:
        """Take note of the maze's size and the window's."""
        self.fitted |= (rows, cols) != (self.rows, self.cols)
        self.rows, self.cols, self.width, self.height = rows, cols, width, height
        if self.fitted:
            self.size = self._fitting_size()
        self.pan(0, 0)

    def fit(self) -> None:
        """Show the whole maze."""
        self.fitted, self.size = True, self._fitting_size()
        self.pan(0, 0)

    def zoom(self, notches: int, x: float | None = None, y: float | None = None) -> None:
        """Zoom in, or if negative out, keeping one point still: by default the middle."""
        x, y = self.width / 2 if x is None else x, self.height / 2 if y is None else y
        size = self.size * 1.25**notches
        if size >= WHOLE:
            size = min(LARGEST, ceil(size) if notches > 0 else floor(size))
        if size <= self._fitting_size():
            self.fit()
            return
        self.left, self.top = (
            x - (x - self.left) * size / self.size,
            y - (y - self.top) * size / self.size,
        )
        self.size, self.fitted = size, False
        self.pan(0, 0)

    def pan(self, across: float, down: float) -> None:
        """Slide the maze by some pixels, but never out of sight."""
        (x, y), size, centred = self.gutter, self.size, self.fitted
        self.left = x + _kept_in(self.left - x + across, self.cols * size, self.width - x, centred)
        self.top = y + _kept_in(self.top - y + down, self.rows * size, self.height - y, centred)

    def reveal(self, row: int, col: int) -> None:
        """Bring a Square to the middle, unless it is in sight already."""
        x, y = self.view().centre(row, col)
        if not (
            self.gutter[0] <= x - self.size / 2 <= self.width - self.size
            and self.gutter[1] <= y - self.size / 2 <= self.height - self.size
        ):
            self.pan(self.width / 2 - x, self.height / 2 - y)

    def position_at(self, x: float, y: float) -> Position:
        """The row and column under a pixel, which may be outside the maze."""
        return floor((y - round(self.top)) / self.size), floor((x - round(self.left)) / self.size)

    def holds(self, position: Position) -> bool:
        """Whether a position is inside the maze."""
        return 0 <= position[0] < self.rows and 0 <= position[1] < self.cols

    def view(self) -> View:
        """What there is to draw."""
        top, left = self.position_at(0, 0)
        bottom, right = self.position_at(self.width, self.height)
        rows = range(self.rows)[min(max(top, 0), self.rows - 1) : max(bottom, 0) + 1]
        cols = range(self.cols)[min(max(left, 0), self.cols - 1) : max(right, 0) + 1]
        return View(rows, cols, self.size, round(self.left), round(self.top))

    def _fitting_size(self) -> float:
        across = max(self.width - self.gutter[0] - 2 * MARGIN, 1)
        down = max(self.height - self.gutter[1] - 2 * MARGIN, 1)
        size = min(across / self.cols, down / self.rows, LARGEST)
        # Squares look even only at a whole size, so settle for one unless that wastes much room.
        return floor(size) if floor(size) >= 0.75 * size else size


def _kept_in(offset: float, length: float, room: int, centred: bool) -> float:
    """An offset at which the maze still covers the middle of the room."""
    return (room - length) / 2 if centred else min(room / 2, max(room / 2 - length, offset))
