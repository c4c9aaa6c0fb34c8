"""Finds the grid in a file, however it was typed, pasted or saved from a spreadsheet."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from gridworld.support.errors import MazeError, TextError
from gridworld.support.limits import check_size

from . import pasted
from .other_json import position_in
from .surroundings import GridLines, numbers_on, refuse_lost_rows, refuse_wrong_size, with_header
from .symbol_grid import SymbolGrid

if TYPE_CHECKING:
    from .document import Document

NUMBER = re.compile(r"[-+]?\d+([.,]\d*)?([eE][-+]?\d{1,3})?")
EMPTY_ROW = "a row of empty cells inside the grid was read as open Squares."
OURS = "#SEse~*^v<>abcdABCDGF%P.\u2248"


def grid_of(document: Document, in_hex: bool = False) -> SymbolGrid:
    """The rows of a file that has no format of its own. `in_hex` lets a cell be 10 to 15."""
    if document.json_table:
        rows, ends, _ = document.json_table
        cells = ([str(_value_of(cell)) for cell in row] for row in rows)
        grid = _table(document, cells, [1] * len(rows), in_hex)
        return grid._replace(pairs=[end for end in map(position_in, ends) if end], framed=True)
    if pasted.is_code(document):
        return _table(document, *pasted.rows_of(document), in_hex)
    lines, span = document.lines, document.span
    separator = _separator(document, [lines[i][:2000] for i in span[:999] if lines[i].strip()][:50])

    def cells_of(index: int) -> Sequence[str]:
        if separator in ("", " "):
            return lines[index].split() if separator else lines[index].strip()
        return csv_cells(lines[index], separator, index + 1)

    def is_drawn(index: int) -> bool:  # a row of empty cells may look like a blank line
        return bool(lines[index].strip()) or (separator == "\t" and "\t" in lines[index])

    around = range(document.top, span.start), range(span.stop, len(lines))
    rows, above, below = (list(filter(is_drawn, part)) for part in (span, *around))
    frame = with_header(GridLines(rows, above, below), lines, lambda index: len(cells_of(index)))
    drawn, beside = frame.rows, [lines[index][:200] for index in frame.above + frame.below[:20]]
    document.note_skipped(frame.above)
    document.note_skipped(frame.below)
    if frame.ends:
        order = "column then row (x y)" if frame.x_first else "row then column"
        document.notes.append(f"read the start and the exit as {order}.")

    if separator:
        widest = max(lines[index].count(separator) for index in drawn) if separator != " " else 0
        check_size(len(drawn), max(widest, len(cells_of(drawn[0]))))
        grid = _table(document, map(cells_of, drawn), [index + 1 for index in drawn], in_hex)
    else:
        refuse_lost_rows(lines, frame)
        grid = _bare(document, drawn)
    size = len(grid.rows), max(map(len, grid.rows))
    if len(frame.above) == 1 and not frame.size:
        refuse_wrong_size(lines, frame.above[0], *size)
    return grid._replace(
        size=frame.size,
        ends=frame.ends,
        pairs=[pair for pair in map(position_in, beside) if pair and {*pair} != {*size}],
        framed=bool(frame.size) or any(map(numbers_on, beside)),
    )


def csv_cells(line: str, separator: str, number: int) -> list[str]:
    """The cells on the line that has this number."""
    import csv

    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise TextError(f"this row cannot be split into cells: {error}.", number) from None


def _value_of(cell: object) -> object:
    """What a cell of JSON says, even as {"wall": true}."""
    if isinstance(cell, dict):
        return next((v for k, v in cell.items() if re.fullmatch("(?i)(is_?)?wall", k)), cell)
    return "" if cell is None else cell


def _separator(document: Document, lines: list[str]) -> str:
    """What stands between the cells of these lines, or "" if each character is a Square."""
    for separator in "\t;,":
        having = sum(separator in line.strip() for line in lines)
        if separator not in document.own + "".join(document.named) and 2 * having >= len(lines):
            return separator
    cells = [cell.strip() for line in lines for cell in line.split("\t")]
    if len(cells) > len(lines) and all(len(c) < 2 or c in ("TRUE", "FALSE") for c in cells):
        return "\t"  # a spreadsheet whose cells are mostly empty
    if all(re.fullmatch('"."', line.strip()) for line in lines):
        return ","  # a single column
    spaced_out = "0" not in document.own and " " not in document.named.wall
    return " " if spaced_out and _is_spaced_out(document, lines) else ""


def _is_spaced_out(document: Document, lines: list[str]) -> bool:
    """Whether spaces part the Squares, rather than being open Squares themselves."""
    body = lines[1:] or lines  # the first may be a size
    cells = [cell for line in body for cell in line.split()]
    if any("." in line for line in lines) and not any(line[1::2].strip() for line in lines):
        return len(cells) > len(body)  # as in "S . #"
    rows = [line.strip() for line in lines[bool(numbers_on(lines[0])) :]]
    shapes = {re.sub(r"\S", "x", row) for row in rows}
    even = len(rows) > 1 and len(shapes) == 1 and re.fullmatch(r"x( +)x(\1x)*", min(shapes))
    if even and set(cells) - set(document.own + OURS):
        return True  # as in "X _ X", which in our symbols would have open Squares between
    digit_rows = any(re.fullmatch(r"\s*[01SE]{2,}\s*", line) for line in body)
    numbers = [cell for cell in cells if NUMBER.fullmatch(cell) or cell in ("True", "False")]
    has_zero = any(cell[0] in "0F" for cell in [*numbers, *lines[0].split()])
    has_zero |= len(numbers) == len(cells) and len(set(cells)) > 3  # as good: a table of numbers
    mostly_numbers = 2 * len(numbers) >= len(cells) - 2 and (has_zero or set(cells) == {"1"})
    return len(cells) > len(body) and mostly_numbers and not digit_rows


def _bare(document: Document, drawn: list[int]) -> SymbolGrid:
    """One character to a Square. A space is an open Square, so blank edges need care."""
    lines, first, last = document.lines, drawn[0], drawn[-1]
    check_size(len(drawn), max(len(lines[index].rstrip()) for index in drawn))
    spacious = any(" " in lines[index].strip() for index in drawn)  # open Squares are spaces
    width = max(len(lines[index]) for index in drawn)
    while spacious and first > document.span.start and lines[first - 1] == " " * width:
        first -= 1
    while spacious and last + 1 < len(lines) and lines[last + 1] == " " * width:
        last += 1
    keep: Sequence[int] = range(first, last + 1)
    if (
        len(drawn) > 2
        and drawn == list(keep[::2])
        and not any(lines[index] for index in keep[1::2])
    ):
        document.notes.append("every other line is empty, so those lines were skipped.")
        keep = drawn
    check_size(len(keep), max(width, 1))
    rows = [lines[index].rstrip("\t") for index in keep]
    ruled = len(rows) > 2 and re.match(r"(\S )\S \S \S", rows[0])
    if ruled and not any(row[1::2].strip() for row in rows):
        document.notes.append("every other column is blank, so those columns were skipped.")
        rows = [row.rstrip()[::2] for row in rows]
    return SymbolGrid(rows, [index + 1 for index in keep])


def _character(cell: str, in_hex: bool) -> str:
    """The one character that a cell's text stands for, if it is one Square."""
    text = cell.strip()
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        text = text[1:-1]
    text = {"true": "1", "false": "0", "": " "}.get(text.lower(), text)
    if len(text) < 40 and NUMBER.fullmatch(text):
        text = f"{float(text.replace(',', '.')):g}"
    if in_hex and re.fullmatch("1[0-5]|0x0?[0-9a-fA-F]", text):
        text = f"{int(text, 0):x}"
    return "-" if text == "-1" else text


def _table(
    document: Document, cells: Iterable[Sequence[str]], numbers: list[int], in_hex: bool
) -> SymbolGrid:
    """Cells, each of which is one Square. An empty one is open."""
    rows = []
    for row, number in zip(cells, numbers):
        signs = {cell: _character(cell, in_hex) for cell in dict.fromkeys(row)}
        for cell, sign in signs.items():
            if len(sign) != 1:
                raise TextError(
                    f"the cell {cell.strip()[:30]!r} is not one Square. Each cell holds 0, 1, a "
                    "symbol or nothing, with no headings or notes beside the grid.",
                    number,
                    row.index(cell) + 1,
                )
        rows.append("".join(map(signs.__getitem__, row)))
    grid = SymbolGrid(rows, numbers, separated=True)
    if not any(row.strip() for row in rows):
        raise MazeError("there is no maze here: every cell is empty.")
    if grid.holds("0."):
        grid = _without_padding(document, grid)
        if not grid.holds(" "):
            grid.check_width()
    elif not all(row.strip() for row in rows[1:-1]) and rows[0].strip() and rows[-1].strip():
        document.notes.append(EMPTY_ROW)
    return grid.padded()


def _without_padding(document: Document, grid: SymbolGrid) -> SymbolGrid:
    """Where every open Square is written out, empty edges are no part of the maze."""
    filled = [(row.rstrip(), number) for row, number in zip(grid.rows, grid.numbers) if row.strip()]
    indent = min(len(row) - len(row.lstrip()) for row, _ in filled)
    width = max(len(row) for row, _ in filled)
    rows = [row.ljust(width)[indent:] for row, _ in filled]
    gaps = sum(row.count(" ") for row in rows)  # a few may have been left empty by mistake
    if (
        rows == grid.rows
        or 50 * gaps > len(rows) * width
        or len({*map(len, grid.rows)}) > 1 <= gaps
    ):
        return grid
    between = grid.numbers[grid.numbers.index(filled[0][1]) : grid.numbers.index(filled[-1][1]) + 1]
    if len(between) > len(rows):
        document.notes.append(EMPTY_ROW)
        return grid
    document.notes.append("skipped the empty rows and columns around the grid.")
    return SymbolGrid(rows, [number for _, number in filled], separated=True)
