"""pyamaze's CSV: a row for each cell, counted from 1, with a 1 for each side that is open."""

from __future__ import annotations

import re

from ..engine.notation import Plan
from ..engine.positions import Position
from ..support.errors import MazeError, TextError
from ..support.limits import check_size
from .document import Document, Format
from .thin import note_doubling

SIDES = {"e": (0, 1), "w": (0, -1), "n": (-1, 0), "s": (1, 0)}
CELL = re.compile(r"\(\s*(\d{1,9})\s*[,;]\s*(\d{1,9})\s*\)")
ONE_OR_ZERO = re.compile(r"(?i)[01]([.,]0*)?(e\+0+)?|true|false")


def recognise(document: Document) -> bool:
    """It has the header."""
    return _header(document) is not None


def read(document: Document) -> Plan:
    """The maze, with each cell, wall and post as a Square."""
    cells = _cells(document)
    height, width = max(row for row, _ in cells), max(col for _, col in cells)
    check_size(2 * height + 1, 2 * width + 1)
    rows = [bytearray(b"#" * (2 * width + 1)) for _ in range(2 * height + 1)]
    for row in range(1, height + 1):
        for col in range(1, width + 1):
            if (row, col) not in cells:
                raise MazeError(
                    f"the cell ({row}, {col}) is missing from its {height}x{width} cells."
                )
            line, open_sides = cells[row, col]
            rows[2 * row - 1][2 * col - 1] = ord(".")
            for side, opposite in "ew", "we", "ns", "sn":
                down, across = SIDES[side]
                beside = cells.get((row + down, col + across))
                if side in open_sides:
                    if beside and opposite not in beside[1]:
                        message = f"this cell is open to the {side.upper()}, unlike on line"
                        raise TextError(f"{message} {beside[0]}.", line)
                    rows[2 * row - 1 + down][2 * col - 1 + across] = ord(".")
    note_doubling(document, height, width)
    return document.plan([row.decode("ascii") for row in rows], "#", None, [])


def _header(document: Document) -> tuple[int, str, list[str]] | None:
    """The header's index, its separator, and the names of its columns."""
    for index, line in document.opening():
        for separator in ",;\t|":
            names = [name.strip("\"' ").lower() for name in line.split(separator)]
            if "cell" in names and SIDES.keys() & names:
                return index, separator, names
    return None


def _cells(document: Document) -> dict[Position, tuple[int, str]]:
    """For each cell, its line and the letters of its open sides."""
    import csv

    header = _header(document)
    if header is None:
        raise MazeError("a pyamaze file begins with the header: cell,E,W,N,S")
    top, separator, names = header
    for row, col in CELL.findall(document.text[-200:]):  # the last cell is usually the far corner
        check_size(2 * int(row) + 1, 2 * int(col) + 1)
    cells: dict[Position, tuple[int, str]] = {}
    table = csv.reader(document.lines[top + 1 :], delimiter=separator, skipinitialspace=True)
    try:
        for fields in table:
            line = top + 1 + table.line_num
            if not "".join(fields).strip():
                continue
            cell, open_sides = _cell(dict(zip(names, map(str.strip, fields))), line)
            if cell in cells:
                raise TextError(f"the cell {cell} is on line {cells[cell][0]} too.", line)
            check_size(2 * cell[0] + 1, 2 * cell[1] + 1)
            cells[cell] = line, open_sides
    except csv.Error as error:
        raise TextError(
            f"this row cannot be split into cells: {error}.", top + 1 + table.line_num
        ) from None
    if not cells:
        raise MazeError("there is no maze here: no cells follow the header.")
    return cells


def _cell(row: dict[str, str], line: int) -> tuple[Position, str]:
    """One row's cell, and the letters of its open sides."""
    match = CELL.fullmatch(text := row.get("cell", ""))
    if match is None or not (int(match[1]) and int(match[2])):
        raise TextError(f'{text[:30]!r} is not a cell, such as "(1, 2)", counted from 1.', line)
    for side in SIDES:
        if not ONE_OR_ZERO.fullmatch(text := row.get(side, "")):
            raise TextError(f"under {side.upper()} is {text[:30]!r}, and not 0 or 1.", line)
    return (int(match[1]), int(match[2])), "".join(s for s in SIDES if row[s][0] in "1tT")


FORMAT = Format("pyamaze", recognise, read)
