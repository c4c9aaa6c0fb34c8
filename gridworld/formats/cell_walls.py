"""Mazes of cells with walls between them, each cell a number with a bit for each side."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise, permutations
from typing import NamedTuple

from gridworld.engine.notation import Plan
from gridworld.engine.positions import Position
from gridworld.support.errors import MazeError, TextError
from gridworld.support.limits import check_size

from .document import Document
from .symbol_grid import is_inside

NORTH, EAST, SOUTH, WEST = SIDES = 1, 2, 4, 8
ANY_ORDER = list(permutations(SIDES))

Table = Sequence[Sequence[int]]


class BitOrder(NamedTuple):
    """One way to read the bits, and how well it fits."""

    bits: tuple[int, ...]  # for north, east, south and west
    set_is_wall: bool
    agreed: int  # sides for which the cells on both hands have the bit set
    disputed: int  # and those for which only one has
    gaps: int  # in the border

    def walls(self, table: Table) -> Table:
        """The table in our own bits, set where there is a wall."""
        ours = [
            sum(side for side, bit in zip(SIDES, self.bits) if bool(n & bit) == self.set_is_wall)
            for n in range(16)
        ]
        return [[ours[cell] for cell in row] for row in table]

    def faults(self) -> int:
        """The fewer, the better the fit."""
        return 2 * self.disputed + self.gaps


def bit_order_of(table: Table, orders: Iterable[tuple[int, ...]]) -> BitOrder:
    """The order in which neighbours best agree on the sides that they share, and the border is
    most nearly closed."""
    across = Counter(pair for row in table for pair in pairwise(row))
    down = Counter(pair for rows in pairwise(table) for pair in zip(*rows))
    edges = table[0], [row[-1] for row in table], table[-1], [row[0] for row in table]

    def code(bits: tuple[int, ...]) -> BitOrder:
        north, east, south, west = bits
        votes: Counter[int] = Counter()
        for pairs, mine, theirs in (across, east, west), (down, south, north):
            for (cell, neighbour), count in pairs.items():
                votes[bool(cell & mine) + bool(neighbour & theirs)] += count
        border = Counter(bool(cell & bit) for edge, bit in zip(edges, bits) for cell in edge)
        set_is_wall = border[True] >= border[False]
        return BitOrder(bits, set_is_wall, votes[2], votes[1], border[not set_is_wall])

    return min(map(code, orders), key=BitOrder.faults)


def plan_of_cells(
    document: Document,
    table: Table,
    line_of: Callable[[int, int], int] | None = None,
    ends: Sequence[Position | None] = (None, None),
) -> Plan:
    """The maze, with each cell, wall and post as a Square. `ends` are cells."""
    height, width = len(table), len(table[0])
    check_size(2 * height + 1, 2 * width + 1)
    for row, cells in enumerate(table):
        for col, cell in enumerate(cells):
            east = col + 1 < width and bool(cell & EAST) != bool(cells[col + 1] & WEST)
            if east or row + 1 < height and bool(cell & SOUTH) != bool(table[row + 1][col] & NORTH):
                message = (
                    f"the cell in row {row}, column {col} (counting from 0) and the one to its "
                    f"{'east' if east else 'south'} disagree about the wall between them."
                )
                raise TextError(message, line_of(row, col)) if line_of else MazeError(message)

    def signs(cells: Sequence[int], side: int) -> list[str]:
        return ["#" if cell & side else "." for cell in cells]

    rows = ["#".join(["", *signs(table[0], NORTH), ""])]
    for cells in table:
        rows.append(".".join(signs(cells[:1], WEST) + signs(cells, EAST)))
        rows.append("#".join(["", *signs(cells, SOUTH), ""]))
    note_doubling(document, height, width)
    for end in ends:
        if end and not is_inside(end, table):
            raise MazeError(f"one of its ends, {end}, is outside its {height}x{width} cells.")
    start, exit = (end and square_of(end) for end in ends)
    return document.plan(rows, "#", start, [exit] if exit else [])


def square_of(cell: Position) -> Position:
    """Where a cell lies among the Squares."""
    return 2 * cell[0] + 1, 2 * cell[1] + 1


def note_doubling(document: Document, height: int, width: int) -> None:
    """Say what has become of a maze of cells with thin walls."""
    document.notes.append(
        f"its {height}x{width} cells have thin walls, so they became "
        f"{2 * height + 1}x{2 * width + 1} Squares. Moves count double."
    )
