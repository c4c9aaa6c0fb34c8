"""Our own notation: one symbol to a Square, as in notation.py."""

from __future__ import annotations

from ..engine import notation
from ..engine.contents import name_of
from ..engine.notation import RESERVED, Notation, Plan
from ..engine.validation import instance_of
from ..maze import Maze
from ..occupant import Occupant, matches
from ..support.errors import MazeError, TextError
from .document import Document, Format
from .holding import cannot_hold, ends_stand_alone, one_to_a_square

WHITE = "\u2b1c\u25a1\u2591"  # the white squares that go with BLOCKS


def read(document: Document) -> Plan:
    """The maze, forgiving the spellings and the stray spaces that people's files have."""
    grid = document.grid
    characters = grid.characters()
    rows = grid.rows if grid.separated else _tidy(document, characters)

    # Another spelling of the start or the exit counts only where the usual one is not used.
    spelling = {}
    for usual, others in (
        ("S", "s"),
        ("E", "eGg" + "F" * (len(notation.find(rows, "F", 2)) == 1)),
        (".", WHITE),
    ):
        found = [c for c in others if c in characters and c not in document.own + document.wall]
        if found and usual not in characters:
            spelling[found[0]] = usual
            if found[0] in "GgF":
                document.notes.append(f"read {found[0]} as the goal, which is an exit.")
    walls = [wall for wall in document.walls("") if wall in characters]
    to_ours = str.maketrans(spelling | dict.fromkeys(walls, "."))
    plan = document.known.read([row.translate(to_ours) for row in rows], grid.numbers)
    if not walls and "#" not in characters:
        _note_likely_wall(document, rows)
    any_wall = document.walls("#")
    if len(rows) > 2 and all(_is_doubled(row, any_wall) for row in rows) and len(set(rows)) > 2:
        document.notes.append(
            "its walls come in pairs. Each character is a Square, so moves across count double."
        )
    legend = plan.legend | dict.fromkeys(walls, (document.known.wall,))
    return plan._replace(rows=[row.ljust(len(plan.rows[0])) for row in rows], legend=legend)


def _note_likely_wall(document: Document, rows: list[str]) -> None:
    """Other courses draw walls with * or ~, which to us are Ice and Mud."""
    for sign in set("*~") - set(document.own):
        if len(rows) > 2 and set(rows[0] + rows[-1]) - set(" .SE") == {sign}:
            name = name_of(document.known.symbols[sign])
            document.notes.append(f"read {sign} as {name}. If it is the wall, add: --wall '{sign}'")


def _is_doubled(row: str, walls: str) -> bool:
    """Whether a walled row has two characters for each wall, as some draw them to look square."""
    return (
        len(row) > 5
        and row[0] in walls
        and all(a == b or not {a, b} & set(walls) for a, b in zip(row[::2], row[1::2]))
    )


def _tidy(document: Document, characters: set[str]) -> list[str]:
    """The rows, less any spaces at their ends that cannot have been meant as Squares."""
    grid = document.grid
    rows = [row.rstrip(" ") for row in grid.rows]
    width = max(map(len, rows))
    spaceless = not any(" " in row.lstrip(" ") for row in rows)
    dotted = spaceless and "." in characters
    if not all(rows) and dotted:
        line = grid.numbers[rows.index("")]
        raise TextError("a blank line splits the maze. Remove it, or fill the row with dots.", line)
    even = all(len(row) == width for row in rows)
    sealed = even and all(row[-1] in document.walls("#") for row in rows)
    if not (dotted or sealed or (even and spaceless and characters - set(document.walls("#SE ")))):
        rows = grid.rows
    note_blank_edges(document, rows)
    return rows


def note_blank_edges(document: Document, rows: list[str]) -> None:
    """Say where missing or stray spaces have become open Squares."""
    numbers, width = document.grid.numbers, max(map(len, rows))
    short = [number for row, number in zip(rows, numbers) if len(row) < width]
    if short:
        document.notes.append(
            f"line {short[0]} is shorter than the longest row. Short rows end in open Squares."
        )
    if all(row[:1] in " " for row in rows) or all(row[width - 1 :] in " " for row in rows):
        document.notes.append(
            "a whole column at the edge is spaces, and a space is an open Square."
        )


def write(maze: Maze) -> list[str]:
    """The maze as `print` shows it, provided that this loses nothing."""
    one_to_a_square(maze, "text")
    ends_stand_alone(maze, "text")
    known = maze.engine.notation.afresh()
    owners = {occupant.symbol: occupant for occupant in known.users}
    for occupant, square in maze.engine.census:
        what, symbol = f"the {name_of(occupant)} at {square}", occupant.symbol
        if symbol is None or symbol in RESERVED:
            raise cannot_hold("text", f"{what}, which has no symbol of its own")
        if type(owners.setdefault(symbol, occupant)) is not type(occupant):
            raise cannot_hold("text", f"{what}, whose symbol {symbol!r} another occupant has too")
        if not _symbol_says_it_all(occupant, known):
            raise cannot_hold("text", f"{what}, which has attributes that its symbol does not show")
    return notation.write(maze)


def _symbol_says_it_all(occupant: Occupant, known: Notation) -> bool:
    if any(matches(occupant, other) for other in known.built_in + known.users):
        return True
    try:
        return matches(occupant, instance_of(type(occupant)))
    except MazeError:
        return False


FORMAT = Format("text", lambda document: True, read, write, (".txt", ".maze", ""))
