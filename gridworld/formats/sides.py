"""JSON with walls for each cell: by name, as {"north": true} or ["top"], or as four flags."""

from __future__ import annotations

import re
from typing import Any

from gridworld.engine.notation import Plan
from gridworld.support.errors import MazeError

from .cell_walls import ANY_ORDER, EAST, NORTH, SIDES, SOUTH, WEST, bit_order_of, plan_of_cells
from .document import Document
from .other_json import position_in

NAMES = "n north u up t top", "e east r right", "s south d down b bottom", "w west l left"
SIDE_CALLED = {name: side for names, side in zip(NAMES, SIDES) for name in names.split()}
SIDES_KEY = re.compile(r"(?i)\w*(walls?|sides|borders?|open\w*|passages|doors|links|connections)")


def recognise(document: Document) -> bool:
    """Its first cell has sides."""
    return bool(document.json_table and _sides_of(document.json_table.rows[0][0]))


def read(document: Document) -> Plan:
    """The maze, turned if need be so that each cell's north faces its neighbour's south."""
    if document.json_table is None or not recognise(document):
        raise MazeError("it has no rows of cells with walls to the north, east, south and west.")
    rows, ends, origin = document.json_table
    sides = {(r, c): _sides_of(cell) for r, row in enumerate(rows) for c, cell in enumerate(row)}
    if unread := [place for place in sides if not sides[place]]:
        raise MazeError(f"the cell {unread[0]}, counting from 0, does not say where its walls are.")
    named = min(sides[0, 0]) > 0

    def number(row: int, col: int) -> int:
        """A side that a cell leaves out is as its neighbour says, or else as the far border is."""
        given = sides[row, col]
        for side, facing, down, across in (
            (NORTH, SOUTH, -1, 0), (SOUTH, NORTH, 1, 0), (WEST, EAST, 0, -1), (EAST, WEST, 0, 1),
        ):  # fmt: skip
            beside = sides[(row + down) % len(rows), (col + across) % len(rows[0])]
            given = {side: named and beside.get(facing, False)} | given
        return sum(abs(side) for side, flag in given.items() if flag)

    numbers = {place: number(*place) for place in sides}
    upright = [[(r, c) for c in range(len(row))] for r, row in enumerate(rows)]
    turned = [list(column) for column in zip(*upright)]
    layouts = [upright, turned, upright[::-1], turned[::-1]] if named else [upright]
    tables = [[[numbers[place] for place in row] for row in layout] for layout in layouts]
    codes = [bit_order_of(table, [SIDES] if named else ANY_ORDER) for table in tables]
    code, table, layout = min(zip(codes, tables, layouts), key=lambda way: way[0].faults())
    document.notes.append(
        f"read the sides that each cell gives as {'walls' if code.set_is_wall else 'openings'}."
    )

    moved = {place: (r, c) for r, row in enumerate(layout) for c, place in enumerate(row)}
    x_first = isinstance(rows[0][0], dict) and "x" in rows[0][0]
    cells = []
    for end in ends:
        cell = position_in(end, x_first)
        if cell and (origin or not isinstance(end, dict)):  # it counts as the cells do
            top, left = origin or (0, 0)
            cell = moved.get((cell[0] - top, cell[1] - left), cell)
        cells.append(cell)
    return plan_of_cells(document, code.walls(table), ends=cells)


def _sides_of(cell: Any) -> dict[int, bool]:
    """A flag for each side that the cell mentions. Those that have no names get negative bits."""
    if isinstance(cell, dict):
        names = {re.sub("walls?|has|is|open|[-_ ]", "", k.lower()): v for k, v in cell.items()}
        flags = {SIDE_CALLED[k]: v for k, v in names.items() if k in SIDE_CALLED and v in (0, 1)}
        if len(flags) > 1:
            return {side: bool(flag) for side, flag in flags.items()}
        cell = next((value for key, value in cell.items() if SIDES_KEY.fullmatch(key)), None)
        if isinstance(cell, dict):
            return _sides_of(cell)
        if type(cell) is int and 0 <= cell < 16:
            return {-side: bool(cell & side) for side in SIDES}
        cell = list(cell) if isinstance(cell, str) else cell
    if isinstance(cell, list) and all(str(name).lower() in SIDE_CALLED for name in cell):
        return dict.fromkeys(SIDES, False) | {SIDE_CALLED[name.lower()]: True for name in cell}
    if isinstance(cell, list) and len(cell) == 4 and all(flag in (0, 1) for flag in cell):
        return {-side: bool(flag) for side, flag in zip(SIDES, cell)}
    return {}
