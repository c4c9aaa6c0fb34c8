"""The lines of numbers that some files put around a grid: its size, the start and the exit."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from ..engine.positions import Position
from ..support.errors import TextError
from ..support.limits import check_size

if TYPE_CHECKING:
    from .document import Document

ONE_OR_TWO = re.compile(r"\s*(-?\d{1,12})(?:[\s,;x]+(-?\d{1,12}))?[\s,;]*")


def numbers_on(line: str) -> list[int]:
    """The one or two whole numbers that are all that a line holds, or []."""
    match = ONE_OR_TWO.fullmatch(line) if len(line) < 5000 else None
    return [int(number) for number in match.groups() if number] if match else []


def take_header(
    document: Document, drawn: list[int], width_of: Callable[[int], int]
) -> tuple[list[int], Position | None, list[tuple[Position, int]]]:
    """The lines that are left for the grid, its stated size, and its stated start and exit."""
    lines = document.lines
    size = numbers_on(lines[drawn[0]])
    if not size or len(drawn) < 2 or max(size) < 2 or lines[drawn[0]].strip()[0] == "0":
        return drawn, None, []
    first, second = size[0], size[-1]
    for rows, ends in (drawn[1:], []), (drawn[3:], drawn[1:3]), (drawn[1:-2], drawn[-2:]):
        pairs = [numbers_on(lines[index]) for index in ends]
        if not rows or any(len(pair) != 2 for pair in pairs):
            continue
        found = len(rows), width_of(rows[0])
        if found in ((first, second), (second, first)):
            # Files that begin with the size, the start and the exit are usually in x and y.
            x_first = found != (first, second) or (first == second and rows == drawn[3:])
            positions = [(b, a) if x_first else (a, b) for a, b in pairs]
            if positions:
                order = "column then row (x y)" if x_first else "row then column"
                document.notes.append(
                    f"read the start and the exit as {order}. --from and --to overrule."
                )
            return rows, found, [(position, index + 1) for position, index in zip(positions, ends)]
    if len(size) == 1 and len(lines[drawn[0]].strip()) == width_of(drawn[1]):
        return drawn, None, []  # a row of digits
    if len(size) == 1 and set(lines[drawn[0]].strip()) <= set("01"):
        return drawn, None, []
    if min(size) > 0:
        check_size(first, second)
    raise TextError(
        f"this looks like a size, {first} by {second}, but {len(drawn) - 1} lines follow it, and "
        f"the last has {width_of(drawn[-1])} Squares.",
        drawn[0] + 1,
    )
