"""A matrix of 0s and 1s, perhaps with letters or lines of numbers for the start and the exit."""

from __future__ import annotations

from gridworld.engine.notation import Plan
from gridworld.maze import Maze
from gridworld.occupant import Wall
from gridworld.support.errors import MazeError

from .as_saved import csv_line
from .document import Document
from .meanings import plan_of
from .refusals import ends_stand_alone, simple_rows, start_goes_without_saying
from .symbols import Symbols
from .text import note_terrain

STARTS, EXITS = "Ss", "EeFfGg"


def recognise(document: Document) -> bool:
    """It has a 0, which is no symbol of ours, or 1s that cannot be Portals."""
    grid = document.grid
    if set("01") & set(document.own) or not grid.holds("01"):
        return False
    characters = set(grid.counts())
    if "0" in characters:
        drawn_in_0s = not grid.separated and "1" not in characters and grid.stripped().holds(" ")
        return not characters & set("#.") and not drawn_in_0s
    return characters <= set("1 " + STARTS + EXITS) if grid.separated else characters == {"1"}


def read(document: Document) -> Plan:
    """The maze. The wall is 1 unless the user says otherwise."""
    named, grid = document.named, document.grid
    grid = grid if grid.separated else grid.stripped()
    grid.check_width(grid.size and grid.size[1])
    counts = grid.counts()
    wall = "" if named.wall else "0" if "1" in named.floor else "1"
    if wall == "1" and counts.keys() == {"1"}:
        advice = document.advice("If 1 is open", "0")
        raise MazeError(f"every cell is 1, which is taken as the wall.{advice}")
    usual = Symbols(wall, "01".replace(wall, ""), STARTS, EXITS)
    # In a matrix, a star is far more often a wall or an old path than Ice.
    terrain = document.own + ("~^v<>*" if document.format_was_named else "~^v<>")
    if counts.keys() - {*"".join(usual + named), *terrain, " "}:
        terrain = document.own
    elif wall == "1" and "0" not in named.floor:
        document.notes.append(
            "read 1 as a Wall and 0 as open.\nFor the other way round, add: --wall 0"
        )
    note_terrain(document, [sign for sign in counts if sign in terrain])
    return plan_of(document, grid, usual, terrain)


def write(maze: Maze) -> list[str]:
    """CSV with 1 for a Wall, and S and E only if they are needed."""
    format = "a 0/1 CSV"
    rows = simple_rows(maze, format, "0", {Wall: "1"})
    ends_stand_alone(maze, format)
    if maze.exits or not start_goes_without_saying(maze):
        for letter, square in [("S", maze.start)] + [("E", square) for square in maze.exits]:
            rows[square.rowNum][square.colNum] = letter
    return [csv_line("".join(row)) for row in rows]
