"""Harvard's CS50 AI: A is the start, B the exit, a space is open, and anything else is a wall."""

from __future__ import annotations

from gridworld.engine.notation import Plan, find
from gridworld.support.errors import MazeError

from .document import Document
from .meanings import plan_of
from .symbols import Symbols
from .text import tidy_rows


def recognise(document: Document) -> bool:
    """No S, and one A and one B; or so like that in other ways that it is a broken one."""
    grid = document.grid
    taken = document.own + document.named.wall + document.named.floor
    if grid.holds("Ss" + document.living) or set("AB") & set(taken) or not grid.holds("AB"):
        return False
    one_of_each = len(find(grid.rows, "A", most=2)) == len(find(grid.rows, "B", most=2)) == 1
    return one_of_each or grid.counts().keys() <= set(document.walls("# AB"))


def read(document: Document) -> Plan:
    """The maze. Short lines end in open Squares."""
    grid, named, counts = document.grid, document.named, document.grid.counts()
    faults = {
        "no A": "A" not in counts and not named.start,
        "no B": "B" not in counts and not named.exit,
        "more than one B": counts.get("B", 0) > 1 and not named.exit,
    }
    if found := [fault for fault in faults if faults[fault]]:
        raise MazeError(f"a CS50 maze has one start A and one exit B, and this has {found[0]}.")
    floor = ("0" if grid.separated else "") + ("" if " " in counts else ".")
    meant = document.walls("#AB ") + floor + "".join(named) + document.living
    others = "".join(sign for sign in counts if sign not in meant)
    if not document.format_was_named:
        # Without spaces it is no maze of CS50's, and CS50 itself draws a path with stars.
        path = "*" if grid.holds(document.walls("#")) else ""
        others = others.replace(path, "") if " " in counts else ""
    if others := "" if named.wall else others:
        document.notes.append(
            f"in a CS50 maze only a space is open, so these are Walls: {' '.join(others)}"
        )
    if not grid.separated:
        grid = grid._replace(rows=tidy_rows(document))
    return plan_of(document, grid, Symbols("#" + others, floor, "A", "B"))
