"""Knows a grid that is just as `save` writes it, so that no guess is ever made about one.

An occupant's symbol may be a digit, a comma or a bracket, and then a row can look like anything.
"""

from __future__ import annotations

import re

from gridworld.engine.notation import Notation
from gridworld.support.errors import MazeError
from gridworld.support.limits import MAX_SQUARES, check_size
from gridworld.support.text import text_of
from gridworld.terrain import Portal

from .symbol_grid import SymbolGrid


def saved_grids(data: bytes, known: Notation) -> dict[str, SymbolGrid]:
    """The grid for each format that could have written this file."""
    try:
        text = text_of(data).rstrip("\r\n")
    except MazeError:
        return {}
    if not text or " " in text or text.count("\n") >= MAX_SQUARES:
        return {}
    lines, grids = re.split("\r?\n", text), {}
    numbers = range(1, len(lines) + 1)
    if len(set(map(len, lines))) > 1:
        return {}
    counts = SymbolGrid(lines, numbers).counts()
    portals = [sign for sign in counts if isinstance(known.symbols.get(sign), Portal)]
    paired = all(counts[sign] == 2 for sign in portals)
    if paired and counts.get("S") == 1 and counts.keys() <= {*known.symbols, *"SE."}:
        grids["text"] = SymbolGrid(lines, numbers)
    if counts.keys() <= set('01SE,"'):
        rows = [line.replace(",", "").replace('"', "") for line in lines]
        if all(line == csv_line(row) for line, row in zip(lines, rows)):
            grids["matrix"] = SymbolGrid(rows, numbers, separated=True)
    for grid in grids.values():
        check_size(len(grid.rows), max(1, len(grid.rows[0])))
    return grids


def csv_line(row: str) -> str:
    """A row as cells. With one column there are no commas, so quotes show that it is a cell."""
    return f'"{row}"' if len(row) == 1 else ",".join(row)
