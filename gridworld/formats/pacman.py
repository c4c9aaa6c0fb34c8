"""Berkeley's Pacman layouts: % is a wall, P the start, and each dot of food an exit."""

from __future__ import annotations

from ..engine.notation import Plan, find, find_start
from .document import Document, Format
from .grid import only, same_length

IGNORED = "oG1234"  # capsules and ghosts


def recognise(document: Document) -> bool:
    """Walls of %, and no S."""
    return "%" not in document.own and document.grid.holds("%") and not document.grid.holds("SsAB")


def read(document: Document) -> Plan:
    """The maze, without its ghosts and capsules."""
    grid, walls = document.grid, document.walls("%")
    rows, numbers = grid.stripped()
    only(
        f"{walls}P. {IGNORED}",
        rows,
        numbers,
        "A Pacman layout has only % P . o G 1 2 3 4 and spaces.",
    )
    same_length(rows, numbers, len(rows[0]), "the first has")
    if grid.holds(IGNORED):
        document.notes.append("Pacman's ghosts and capsules were read as open Squares.")
    return document.plan(rows, walls, find_start(rows, "P", numbers), find(rows, "."))


FORMAT = Format("pacman", recognise, read)
