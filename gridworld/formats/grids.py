"""Finds the grid in a file, however it was typed, pasted or saved from a spreadsheet."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Sequence

from ..errors import MazeError, TextError
from ..limits import check_size
from . import pasted, sizes
from .document import Document, Grid, same_length

NUMBER = re.compile(r"[-+]?\d+([.,]\d*)?([eE][-+]?\d{1,3})?")


def grid_of(document: Document) -> Grid:
    """The rows of a file that has no format of its own."""
    if pasted.is_code(document):
        cells, numbers = pasted.rows_of(document)
        return _table(document, cells, numbers)
    lines = document.lines
    drawn = [index for index in range(document.top, len(lines)) if lines[index].strip()]
    sample = [lines[index].strip()[:2000] for index in drawn[:50]]
    separator = _separator(document, sample, [lines[index][:2000] for index in drawn[:50]])
    if separator == "\t":  # a row of empty cells looks like a blank line
        drawn = [i for i in range(document.top, len(lines)) if lines[i].strip() or "\t" in lines[i]]

    def cells_of(index: int) -> Sequence[str]:
        if separator in ("", " "):
            return lines[index].split() if separator else lines[index].strip()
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


def _separator(document: Document, stripped: list[str], whole: list[str]) -> str:
    """What stands between the cells, or "" if each character is a Square."""
    for separator in "\t;,":
        having = sum(separator in line for line in stripped)
        if separator not in document.own + document.wall and 2 * having >= len(stripped):
            return separator
    if len(whole) > 1 and all(re.fullmatch(r"\t*\S?\t*", line) for line in whole):
        return (
            "\t"
            if len({line.count("\t") for line in whole}) == 1
            and any(line[0] == "\t" for line in whole)
            else ""
        )
    if all(re.fullmatch('"."', line) for line in stripped):
        return ","  # a single column
    tokens = [token for line in stripped for token in line.split()]
    if len(tokens) > len(stripped) and "0" not in document.own:
        body = [token for line in stripped[1:] or stripped for token in line.split()]
        numeric = [token for token in body if NUMBER.fullmatch(token) or token in ("True", "False")]
        spaced = any(len(line.split()) > 2 for line in stripped) or not any(
            re.fullmatch("[01SE]{2,}", t) for t in body
        )
        if spaced and 2 * len(numeric) >= len(body) - 2 and any(t[0] in "0F" for t in numeric):
            return " "
        if set(body) == {"1"} or ("." in tokens and all(not line[1::2].strip() for line in whole)):
            return " "
    return ""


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
                f"the cell {cell.strip()[:30]!r} is not one Square. Each cell holds 0, 1, one symbol "
                "or nothing, with no headings, notes or totals beside or below the grid.",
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
    """Where every open Square is written out, wholly empty rows and edges are no part of the maze."""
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
