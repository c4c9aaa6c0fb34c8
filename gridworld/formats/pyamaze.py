"""pyamaze's CSV: a row for each cell, counted from 1, with a 1 for each side that is open."""

from __future__ import annotations

import re

from gridworld.engine.notation import Plan
from gridworld.engine.positions import Position
from gridworld.support.errors import MazeError, TextError
from gridworld.support.limits import check_size

from .cell_walls import EAST, NORTH, SOUTH, WEST, plan_of_cells, square_of
from .document import Document
from .ends import LikelyEnds
from .find_grid import csv_cells
from .symbol_grid import table_from

SIDES = {"e": EAST, "w": WEST, "n": NORTH, "s": SOUTH}
CELL = re.compile(r"\(\s*(\d{1,9})\s*[,;]\s*(\d{1,9})\s*\)")
ONE_OR_ZERO = re.compile(r"(?i)[01]([.,]0*)?(e\+0+)?|true|false")


def recognise(document: Document) -> bool:
    """It has the header."""
    return _header(document) is not None


def read(document: Document) -> Plan:
    """The maze, with each cell, wall and post as a Square."""
    cells = _cells(document)
    if (1, 1) not in cells:
        raise MazeError("the cell (1, 1) is missing.")
    table = table_from(cells)
    last = square_of((len(table) - 1, len(table[0]) - 1))
    document.hint = LikelyEnds("pyamaze goes from the bottom right to the top left.", last, (1, 1))
    walls = [[walls for _, walls in row] for row in table]
    return plan_of_cells(document, walls, lambda row, col: table[row][col][0])


def _header(document: Document) -> tuple[int, str, list[str]] | None:
    """The header's index, its separator, and the names of its columns."""
    for index, line in document.opening():
        for separator in ",;\t|":
            names = [name.strip("\"' ").lower() for name in line.split(separator)]
            if "cell" in names and SIDES.keys() & names:
                return index, separator, names
    return None


def _cells(document: Document) -> dict[Position, tuple[int, int]]:
    """For each cell, its line and its walls."""
    header = _header(document)
    if header is None:
        raise MazeError("a pyamaze file begins with the header: cell,E,W,N,S")
    top, separator, names = header
    for row, col in CELL.findall(document.text[-200:]):  # the last cell is usually the far corner
        check_size(2 * int(row) + 1, 2 * int(col) + 1)
    cells: dict[Position, tuple[int, int]] = {}
    for line, text in enumerate(document.lines[top + 1 :], top + 2):
        fields = [field.strip() for field in csv_cells(text, separator, line)]
        if any(fields):
            cell, walls = _cell(dict(zip(names, fields)), line)
            if cell in cells:
                raise TextError(f"the cell {cell} is on line {cells[cell][0]} too.", line)
            check_size(2 * cell[0] + 1, 2 * cell[1] + 1)
            cells[cell] = line, walls
    if not cells:
        raise MazeError("there is no maze here: no cells follow the header.")
    return cells


def _cell(row: dict[str, str], line: int) -> tuple[Position, int]:
    """One row's cell, and its walls."""
    match = CELL.fullmatch(text := row.get("cell", ""))
    if match is None or not (int(match[1]) and int(match[2])):
        raise TextError(f'{text[:30]!r} is not a cell, such as "(1, 2)", counted from 1.', line)
    for side in SIDES:
        if not ONE_OR_ZERO.fullmatch(text := row.get(side, "")):
            raise TextError(f"under {side.upper()} is {text[:30]!r}, and not 0 or 1.", line)
    return (int(match[1]), int(match[2])), sum(SIDES[s] for s in SIDES if row[s][0] in "0fF")
