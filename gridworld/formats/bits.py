"""One number or hex digit to a cell, with a bit for each side, in any order."""

from __future__ import annotations

import re

from gridworld.engine.notation import Plan
from gridworld.support.errors import MazeError

from .cell_walls import ANY_ORDER, Table, bit_order_of, plan_of_cells
from .document import Document
from .find_grid import grid_of
from .symbol_grid import SymbolGrid, is_inside


def recognise(document: Document) -> bool:
    """Numbers up to 15, in which neighbours agree too well for chance."""
    sample = "".join(document.lines[index][:500] for index in document.span[:200])
    if any(document.named) or len(set(re.findall(r"1[0-5]\b|[2-9a-fA-F]", sample))) < 3:
        return False
    try:
        table = _table(document)[1]
    except MazeError:
        return False
    code = bit_order_of(table, ANY_ORDER)
    closed = 2 * code.gaps <= len(table) + len(table[0])
    return closed and code.agreed > 10 * code.disputed and min(len(table), len(table[0])) > 1


def read(document: Document) -> Plan:
    """The maze. Two pairs of numbers beside it are its start and exit, as x and y."""
    grid, table = _table(document)
    code = bit_order_of(table, ANY_ORDER)
    sides = ", ".join(map("{} {}".format, code.bits, ("north", "east", "south", "west")))
    what = "walls" if code.set_is_wall else "openings"
    document.notes.append(f"read each cell as the sum of its {what}: {sides}.")
    ends = [position for position, _ in grid.ends]
    turned = [(y, x) for x, y in grid.pairs]
    for order, pairs in ("column then row (x y)", turned), ("row then column", [*grid.pairs]):
        if not ends and len(pairs) == 2 and all(is_inside(pair, table) for pair in pairs):
            ends = pairs
            document.notes.append(f"read the start and the exit as {order}.")
    walls = code.walls(table)
    return plan_of_cells(document, walls, lambda row, col: grid.numbers[row], ends or (None, None))


def _table(document: Document) -> tuple[SymbolGrid, Table]:
    grid = grid_of(document, in_hex=True).stripped()
    grid.check_width()
    for row, number in zip(grid.rows, grid.numbers):
        if stranger := re.search("[^0-9a-fA-F]", row):
            raise MazeError(f"on line {number}, {stranger[0]!r} is not a number from 0 to 15.")
    return grid, [[int(digit, 16) for digit in row] for row in grid.rows]
