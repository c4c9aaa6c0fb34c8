"""The micromouse .num file: for each cell, its x and y from the bottom left, then a 1 for a wall
to its north, east, south and west."""

from __future__ import annotations

import re

from gridworld.engine.notation import Plan
from gridworld.support.errors import MazeError, TextError

from .cell_walls import SIDES, bit_order_of, plan_of_cells, square_of
from .document import Document
from .ends import LikelyEnds
from .symbol_grid import table_from

ROW = re.compile(r"\s*(\d{1,6})\s+(\d{1,6})" + r"\s+([01])" * 4 + r"\s*")


def recognise(document: Document) -> bool:
    """Six numbers to a line. If they are all 0 or 1, they must make a closed maze."""
    rows = [ROW.fullmatch(line) for _, line in document.opening()]
    places = {(int(row[1]), int(row[2])) for row in rows if row}
    if any(document.named) or (0, 0) not in places or len(places) < len(rows) - bool(document.top):
        return False
    try:
        code = bit_order_of(_walls(document), [SIDES])
        return max(map(max, places)) > 1 or (code.set_is_wall and not code.faults())
    except MazeError:
        return False


def read(document: Document) -> Plan:
    """The maze."""
    table = _walls(document)
    height, width = len(table), len(table[0])
    start, middle = (height - 1, 0), (height // 2, width // 2)
    if start != middle:
        why = "a micromouse goes from the bottom left to the middle."
        document.hint = LikelyEnds(why, square_of(start), square_of(middle))
    return plan_of_cells(document, table)


def _walls(document: Document) -> list[list[int]]:
    cells = {}
    for index in range(document.top, len(document.lines)):
        if row := ROW.fullmatch(document.lines[index]):
            x, y, *walls = map(int, row.groups())
            if (y, x) in cells:
                raise TextError(f"the cell {x} {y} is given twice.", index + 1)
            cells[y, x] = sum(side * wall for side, wall in zip(SIDES, walls))
        elif document.lines[index].strip():
            raise TextError("expected a cell's x and y, and then four 0s or 1s.", index + 1)
    return table_from(cells)[::-1]
