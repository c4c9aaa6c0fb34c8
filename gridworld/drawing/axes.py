"""The numbers of the rows and columns, since every caption speaks of them."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from typing import TYPE_CHECKING

from .colours import FAINT_INK
from .shapes import CHARACTER_WIDTH, Text, View

if TYPE_CHECKING:
    from .film import Film


def gutter(film: Film, font: int) -> tuple[int, int]:
    """The pixels that the numbers need, on the left and above."""
    return round((len(str(film.height - 1)) * CHARACTER_WIDTH + 0.6) * font), round(1.5 * font)


def axes(view: View, left: float, top: float, font: int) -> Iterator[Text]:
    """Number the rows in view to the left of x = left, and the columns above y = top."""
    digit = font * CHARACTER_WIDTH
    for row in spaced(view.rows, 1.1 * font / view.size):
        if (y := view.centre(row, 0)[1]) >= top:
            yield Text(left - 0.4 * font - len(str(row)) * digit / 2, y, str(row), font, FAINT_INK)
    for col in spaced(view.cols, (len(str(view.cols.stop - 1)) + 0.4) * digit / view.size):
        if (x := view.centre(0, col)[0]) >= left:
            yield Text(x, top - 0.75 * font, str(col), font, FAINT_INK)


def spaced(lines: range, least_apart: float) -> range:
    """Every one, or if they would be crowded every 2nd, 5th, 10th and so on."""
    wanted = least_apart if least_apart <= 2 else 2 * least_apart  # a ruler reads better sparse
    strides = (digit * 10**power for power in count() for digit in (1, 2, 5))
    stride: int = next(stride for stride in strides if stride >= wanted)
    return range(-(-lines.start // stride) * stride, lines.stop, stride)
