"""Finds the grid in a file, however it was typed, pasted or saved from a spreadsheet."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from ..support.errors import MazeError, TextError
from ..support.limits import check_size
from . import pasted, sizes
from .grid import Grid, same_length

if TYPE_CHECKING:
    from .document import Document

NUMBER = re.compile(r"[-+]?\d+([.,]\d*)?([eE][-+]?\d{1,3})?")


def grid_of(document: Document) -> Grid:
    """The rows of a file that has no format of its own."""
    if pasted.is_code(document):
        cells, numbers = pasted.rows_of(document)
        return _table(document, cells, numbers)
    lines = document.lines
    drawn = [index for index in range(document.top, len(lines)) if lines[index].strip()]
    separator = _separator(document, [lines[index][:2000] for index in drawn[:50]])
    if separator == "\t":  # a row of empty cells looks like a blank line
        drawn = [i for i in range(document.top, len(lines)) if lines[i].strip() or "\t" in lines[i]]

    def cells_of(index: int) -> Sequence[str]:
        if separator in ("", " "):
            return lines[index].split() if separator else lines[index].strip()
        import csv

        try:
            return next(csv.reader([lines[index]], delimiter=separator, skipinitialspace=True))
        except csv.Error as error:
            raise TextError(f"this row cannot be split into cells: {error}.", index + 1) from None

    drawn, size, ends = sizes.take_header(document, drawn, lambda index: len(cells_of(index)))
    if separator:
        widest = max(lines[index].count(separator) for index in drawn) if separator != " " else 0
        check_size(len(drawn), max(widest, len(cells_of(drawn[0]))))
        grid = _table(document, map(cells_of, drawn), [index + 1 for index in drawn])
    else:
        grid = _bare(document, drawn)
    return grid._replace(size=size, ends=ends)


def _separator(document: Document, lines: list[str]) -> str:
    """What stands between the cells of these lines, or "" if each character is a Square."""
    for separator in "\t;,":
        having = sum(separator in line.strip() for line in lines)
        if separator not in document.own + document.wall and 2 * having >= len(lines):
            return separator
    if any(line[0] == "\t" for line in lines) and all(re.fullmatch(r"\t*\S\t*", x) for x in lines):
        return "\t"  # a spreadsheet with only one filled cell in each row
    if all(re.fullmatch('"."', line.strip()) for line in lines):
        return ","  # a single column
    return " " if _is_spaced_out(lines) and "0" not in document.own else ""


def _is_spaced_out(lines: list[str]) -> bool:
    """Whether spaces part the Squares, rather than being open Squares themselves."""
    body = lines[1:] or lines  # the first may be a size
    cells = [cell for line in body for cell in line.split()]
    if any("." in line for line in lines) and not any(line[1::2].strip() for line in lines):
        return len(cells) > len(body)  # as in "S . #"
    digit_rows = any(re.fullmatch(r"\s*[01SE]{2,}\s*", line) for line in body)
    numbers = [cell for cell in cells if NUMBER.fullmatch(cell) or cell in ("True", "False")]
    has_zero = any(cell[0] in "0F" for cell in [*numbers, *lines[0].split()])
    mostly_numbers = 2 * len(numbers) >= len(cells) - 2 and (has_zero or set(cells) == {"1"})
    return len(cells) > len(body) and mostly_numbers and not digit_rows


def _bare(document: Document, drawn: list[int]) -> Grid:
    """One character to a Square. A space is an open Square, so blank edges need care."""
    lines, first, last = document.lines, drawn[0], drawn[-1]
    check_size(len(drawn), max(len(lines[index].rstrip()) for index in drawn))
    spacious = any(" " in lines[index].strip() for index in drawn)  # open Squares are spaces
    width = max(len(lines[index]) for index in drawn)
    while spacious and first > document.top and lines[first - 1] == " " * width:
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
    return Grid([lines[index].rstrip("\t") for index in keep], [index + 1 for index in keep])


class _Characters(dict[str, str]):
    """The one character that each cell's text stands for, worked out once."""

    def __missing__(self, cell: str) -> str:
        text = cell.strip()
        if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
            text = text[1:-1]
        text = {"true": "1", "false": "0", "": " "}.get(text.lower(), text)
        if len(text) < 40 and NUMBER.fullmatch(text):
            text = f"{float(text.replace(',', '.')):g}"
        if len(text) != 1:
            raise KeyError(cell)
        self[cell] = text
        return text


def _table(document: Document, cells: Iterable[Sequence[str]], numbers: list[int]) -> Grid:
    """Cells, each of which is one Square. An empty one is open."""
    characters, rows = _Characters(), []
    for row, number in zip(cells, numbers):
        try:
            rows.append("".join(map(characters.__getitem__, row)))
        except KeyError as error:
            cell = error.args[0]
            raise TextError(
                f"the cell {cell.strip()[:30]!r} is not one Square. Each cell holds 0, 1, a "
                "symbol or nothing, with no headings or notes beside or below the grid.",
                number,
                list(row).index(cell) + 1,
            ) from None
    grid = Grid(rows, numbers, separated=True)
    if not any(row.strip() for row in rows):
        raise MazeError("there is no maze here: every cell is empty.")
    if grid.holds("0."):
        grid = _without_padding(document, grid)
        if not grid.holds(" "):
            same_length(grid.rows, grid.numbers, len(grid.rows[0]), "the first has")
    width = max(map(len, grid.rows))
    check_size(len(grid.rows), width)
    return grid._replace(rows=[row.ljust(width) for row in grid.rows])


def _without_padding(document: Document, grid: Grid) -> Grid:
    """Where every open Square is written out, empty edges are no part of the maze."""
    filled = [(row.rstrip(), number) for row, number in zip(grid.rows, grid.numbers) if row.strip()]
    indent = min(len(row) - len(row.lstrip()) for row, _ in filled)
    rows = [row[indent:] for row, _ in filled]
    if rows == grid.rows or any(" " in row or len(row) != len(rows[0]) for row in rows):
        return grid
    between = grid.numbers[grid.numbers.index(filled[0][1]) : grid.numbers.index(filled[-1][1]) + 1]
    if len(between) > len(rows):
        document.notes.append("a row of empty cells inside the grid was read as open Squares.")
        return grid
    document.notes.append("skipped the empty rows and columns around the grid.")
    return Grid(rows, [number for _, number in filled], separated=True)
