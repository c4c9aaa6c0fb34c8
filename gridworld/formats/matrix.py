"""A matrix of 0s and 1s, perhaps with letters or lines of numbers for the start and the exit."""

from __future__ import annotations

from ..engine.notation import Plan, find, find_start
from ..maze import Maze
from ..occupant import Wall
from ..support.errors import MazeError
from .document import Document, Format
from .grid import check_position, only, same_length
from .holding import ends_stand_alone, simple_rows, start_goes_without_saying

STARTS, EXITS = "Ss", "EeFfGg"


def recognise(document: Document) -> bool:
    """It has a 0, which is no symbol of ours, or 1s that cannot be Portals."""
    grid = document.grid
    if set("01") & set(document.own) or not grid.holds("01"):
        return False
    characters = grid.characters()
    if "0" in characters:
        return not characters & set("#.")
    return characters <= set("1 " + (STARTS + EXITS) * grid.separated) and (
        grid.separated or characters == {"1"}
    )


def read(document: Document) -> Plan:
    """The maze. The wall is 1 unless the user says otherwise."""
    grid, walls = document.grid, document.wall or "1"
    rows, numbers = (grid.rows, grid.numbers) if grid.separated else grid.stripped()
    occupants = {
        s: (o,)
        for s, o in document.known.symbols.items()
        if (s in document.own or s in "~*^v<>") and grid.holds(s)
    }
    rule = (
        "A matrix has 0 and 1, S for the start and E for an exit, and no headings on its rows or "
        "columns. --wall names other walls."
    )
    only("01 " + walls + STARTS + EXITS + "".join(occupants), rows, numbers, rule)
    if grid.size:
        same_length(rows, numbers, grid.size[1], "the header says")
    same_length(rows, numbers, len(rows[0]), "the first has")
    if not document.wall:
        if not grid.characters() - {"1"}:
            raise MazeError(
                "every cell is 1, which is taken as the wall. If 1 is open, add: --wall 0"
            )
        document.notes.append(
            "read 1 as a Wall and 0 as open. For the other way round, add: --wall 0"
        )

    start = find_start(rows, "".join(set(STARTS) - set(occupants)), numbers)
    exits = find(rows, set(EXITS) - set(occupants))
    if grid.ends:
        for what, (position, line) in zip(("start", "exit"), grid.ends):
            check_position(what, position, rows, walls, line)
        start, exits = grid.ends[0][0], [grid.ends[1][0]]
    plan = document.plan(rows, walls, start, exits)
    return plan._replace(legend=occupants | plan.legend)


def write(maze: Maze) -> list[str]:
    """CSV with 1 for a Wall, and S and E only if they are needed."""
    format = "a 0/1 CSV"
    rows = simple_rows(maze, format, "0", {Wall: "1"})
    ends_stand_alone(maze, format)
    if maze.exits or not start_goes_without_saying(maze):
        for letter, square in [("S", maze.start)] + [("E", square) for square in maze.exits]:
            rows[square.rowNum][square.colNum] = letter
    # With one column there are no commas, so quotes show that these are cells.
    return [",".join(row) if maze.width > 1 else f'"{row[0]}"' for row in rows]


FORMAT = Format("matrix", recognise, read, write, (".csv",))
