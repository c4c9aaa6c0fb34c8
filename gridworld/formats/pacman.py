"""Berkeley's Pacman layouts: % is a wall, P the start, and each dot of food an exit."""

from __future__ import annotations

from gridworld.engine.notation import Plan

from .document import Document
from .meanings import plan_of
from .symbols import Symbols

IGNORED = "oG1234"  # capsules and ghosts


def recognise(document: Document) -> bool:
    """Walls of %, a P or a space, and no S."""
    grid = document.grid
    return (
        "%" not in document.own and grid.holds("%") and grid.holds("P ") and not grid.holds("SsAB")
    )


def read(document: Document) -> Plan:
    """The maze, without its ghosts and capsules. As in the game, the first row gives the width."""
    grid = document.grid if document.grid.separated else document.grid.stripped()
    width = len(grid.rows[0])
    if long := [number for row, number in zip(grid.rows, grid.numbers) if len(row) > width]:
        document.notes.append(f"line {long[0]} is longer than the first row. The rest is ignored.")
    grid = grid._replace(rows=[row[:width] for row in grid.rows])
    grid.check_width()
    ignored = "".join(s for s in IGNORED if grid.holds(s) and s not in "".join(document.named))
    if ignored:
        document.notes.append("Pacman's ghosts and capsules were read as open Squares.")
    return plan_of(document, grid, Symbols("%", ignored, "P", "."))
