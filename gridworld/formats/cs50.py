"""Harvard's CS50 AI: A is the start, B the exit, a space is open, and anything else is a wall."""

from __future__ import annotations

from ..engine.notation import Plan, find, find_start
from ..support.errors import MazeError
from .document import Document, Format
from .text import note_blank_edges


def recognise(document: Document) -> bool:
    """No S, and one A and one B; or so like that in other ways that it is a broken one."""
    grid = document.grid
    if grid.holds("Ss") or set("AB") & set(document.own) or not grid.holds("AB"):
        return False
    one_of_each = len(find(grid.rows, "A", most=2)) == len(find(grid.rows, "B", most=2)) == 1
    return one_of_each or grid.characters() <= set(document.walls("# AB"))


def read(document: Document) -> Plan:
    """The maze. Short lines end in open Squares."""
    grid = document.grid
    start, exits = find_start(grid.rows, "A", grid.numbers), find(grid.rows, "B", most=9)
    if start is None or len(exits) != 1:
        found = "no A" if start is None else "more than one B" if exits else "no B"
        raise MazeError(f"a CS50 maze has one start A and one exit B, and this has {found}.")
    walls = "".join(sorted(grid.characters() - set("AB ") - set("0" * grid.separated)))
    if "#" in walls and "." in walls and not grid.holds(" ") and "." not in document.wall:
        walls = walls.replace(".", "")
        document.notes.append("it has dots and no spaces, so the dots were read as open Squares.")
    if unusual := [wall for wall in walls if wall not in document.walls("#")]:
        document.notes.append(
            f"in a CS50 maze only a space is open, so these are Walls: {' '.join(unusual)}"
        )
    note_blank_edges(document, grid.rows)
    width = max(map(len, grid.rows))
    return document.plan([row.ljust(width) for row in grid.rows], walls, start, exits)


FORMAT = Format("cs50", recognise, read)
