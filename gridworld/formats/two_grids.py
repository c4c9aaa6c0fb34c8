"""A size, then two grids of 0s and 1s: the wall to the right of each cell, and the one below."""

from __future__ import annotations

import re

from gridworld.engine.notation import Plan
from gridworld.support.errors import MazeError, TextError

from .cell_walls import EAST, NORTH, SIDES, SOUTH, WEST, plan_of_cells
from .document import Document
from .surroundings import numbers_on


def recognise(document: Document) -> bool:
    """It has the size and both grids, and nothing else."""
    return _grids(document) is not None


def read(document: Document) -> Plan:
    """The maze. Its top and its left side are always walled."""
    grids = _grids(document)
    if grids is None:
        raise MazeError("it is not a size and then two grids of 0s and 1s of that size.")
    right, below = grids
    closed = all(row[-1] == "1" for row in right) and "0" not in below[-1]
    if not closed and not document.format_was_named:
        raise TextError(
            f"there are two grids of this size, {len(right)} by {len(right[0])}. If they are two "
            "mazes, give each a file of its own.\nIf they are the walls to the right of each cell "
            "and the walls below it, add: --format two-grids",
            document.first_drawn() + 1,
        )
    document.notes.append("read its two grids as the walls to the right of each cell and below it.")

    def walls(row: int, col: int) -> int:
        north, west = below[row - 1][col] if row else "1", right[row][col - 1] if col else "1"
        flags = {NORTH: north, EAST: right[row][col], SOUTH: below[row][col], WEST: west}
        return sum(side for side in SIDES if flags[side] == "1")

    table = [[walls(row, col) for col in range(len(right[0]))] for row in range(len(right))]
    return plan_of_cells(document, table)


def _grids(document: Document) -> tuple[list[str], list[str]] | None:
    top = document.first_drawn()
    size = numbers_on(document.lines[top])
    if not size or max(size) < 2:
        return None
    body = re.sub("[ \t,;]", "", "\n".join(document.lines[top + 1 :])).strip()
    grids = [block.split() for block in re.split("\n\n+", body, maxsplit=2)]
    shapes = {(len(rows), len(row)) for rows in grids for row in rows}
    fits = shapes in ({(size[0], size[-1])}, {(size[-1], size[0])})
    return (grids[0], grids[1]) if fits and len(grids) == 2 and not body.strip("01\n") else None
