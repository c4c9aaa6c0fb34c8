"""Our own notation: one symbol to a Square, as in notation.py."""

from __future__ import annotations

from gridworld.actor import Actor
from gridworld.engine import notation
from gridworld.engine.census import Census
from gridworld.engine.contents import name_of
from gridworld.engine.notation import RESERVED, Notation, Plan, find
from gridworld.engine.validation import instance_of
from gridworld.maze import Maze
from gridworld.occupant import Occupant, state_of
from gridworld.support.errors import MazeError, TextError

from .actors import own_state
from .document import Document
from .entries import is_same
from .meanings import plan_of
from .refusals import cannot_hold, ends_stand_alone, one_to_a_square
from .symbol_grid import SymbolGrid
from .symbols import Symbols

WHITE = "\u2b1c\u25a1\u2591"  # the white squares that go with BLOCKS


def read(document: Document) -> Plan:
    """The maze, forgiving the spellings and the stray spaces that people's files have."""
    grid, named = document.grid, document.named
    if not grid.separated:
        grid = grid._replace(rows=tidy_rows(document))
    counts = grid.counts()
    free = counts.keys() - {*document.own, *"".join(named)}

    # Another spelling of the start or the exit counts only where the usual one is not used.
    start = next((sign for sign in "Ss" if sign in free), "")
    exits = "EeGgF" if counts.get("F") == 1 else "EeGg"
    exit = next((sign for sign in exits if sign in free), "")
    if exit and exit in "GgF" and not named.exit:
        document.notes.append(f"read {exit} as the goal, which is an exit.")
    usual = Symbols("#", "." + WHITE, start, exit)
    terrain = [sign for sign in counts if sign in free - {"#"} and sign in document.known.symbols]
    ours = document.format_was_named or grid.holds(document.walls("#."))
    if grid.holds(document.living):
        pass  # it was drawn for the user's Actors, so it is no other program's
    elif "*" in terrain and " " in counts and not ours:
        usual, terrain = usual._replace(wall="*"), []
        document.notes.append("read * as a Wall.\nIf it is Ice, add: --format text")
    elif _is_foreign(document, grid, usual, terrain):
        terrain = []
    elif _may_be_foreign(document, grid, terrain):
        note_terrain(document, terrain)
    plan = plan_of(document, grid, usual, "".join(terrain) + document.own)

    walls = document.symbols.wall
    if len(set(grid.rows)) > 2 and all(_is_doubled(row, walls) for row in grid.rows):
        document.notes.append(
            "its walls come in pairs. Each character is a Square, so moves across count double."
        )
    return plan


def _is_foreign(document: Document, grid: SymbolGrid, usual: Symbols, terrain: list[str]) -> bool:
    """Whether it is another program's file, in which * and the like do not mean what ours do."""
    if document.format_was_named or not terrain:
        return False
    named, counts = document.named, grid.counts()
    ours = {*document.walls(" "), *document.own, *"".join(usual + named), *terrain}
    other_ends = set(usual.exit + named.start + named.exit) - set("SEe")
    # Portals come in pairs. Beside an S, one too few or too many is a slip.
    pairs = range(1, 4) if "S" in counts else [2]
    numbers = any(sign.isdigit() and counts[sign] not in pairs for sign in terrain)
    walled_in = _walled_with(document, grid, terrain) and not {"S", "."} <= counts.keys()
    walled_in &= " " in counts or "S" not in counts
    return bool(grid.framed or counts.keys() - ours or other_ends or numbers or walled_in)


def _may_be_foreign(document: Document, grid: SymbolGrid, terrain: list[str]) -> bool:
    """Whether it is unlike what we save, or has stars where walls or an old path would be."""
    unlike_ours = grid.holds(" ") or not grid.holds("S") or any(document.named) or grid.separated
    if unlike_ours or _walled_with(document, grid, terrain):
        return True
    if terrain != ["*"]:
        return False
    stars = set(find(grid.rows, "*"))
    return not grid.holds("#") or all(
        stars & {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
        for row, col in find(grid.rows, "SE")
    )


def _walled_with(document: Document, grid: SymbolGrid, terrain: list[str]) -> bool:
    """Whether one kind of terrain stands where the outer wall would."""
    edges = grid.rows[0] + grid.rows[-1]
    walled = min(len(grid.rows), len(grid.rows[0])) > 2
    walled &= any(2 * edges.count(sign) > len(edges) for sign in terrain)
    return walled and not grid.holds(document.walls("#"))


def note_terrain(document: Document, signs: list[str]) -> None:
    """Say which symbols became built-in occupants, in a file that may not have meant them."""
    signs = [sign for sign in signs if sign not in document.own + "".join(document.named)]
    if signs and not document.format_was_named:
        meant = ", ".join(f"{sign} as {name_of(document.known.symbols[sign])}" for sign in signs)
        as_floor = Symbols(floor=document.named.floor + "".join(signs)).flags()
        as_wall = Symbols(wall=document.named.wall + "".join(signs)).flags()
        document.notes.append(f"read {meant}.\nIf that is wrong, add {as_floor} or {as_wall}")


def _is_doubled(row: str, walls: str) -> bool:
    """Whether a walled row has two characters for each wall, as some draw them to look square."""
    return (
        len(row) > 5
        and row[0] in walls
        and all(a == b or not {a, b} & set(walls) for a, b in zip(row[::2], row[1::2]))
    )


def tidy_rows(document: Document) -> list[str]:
    """The rows, less any spaces at their ends that cannot have been meant as Squares."""
    grid, characters = document.grid, set(document.grid.counts())
    rows = [row.rstrip(" ") for row in grid.rows]
    width = max(map(len, rows))
    spaceless = not any(" " in row.lstrip(" ") for row in rows)
    dotted = spaceless and "." in characters
    if not all(rows) and dotted:
        line = grid.numbers[rows.index("")]
        raise TextError("a blank line splits the maze. Remove it, or fill the row with dots.", line)
    ours = {*document.known.symbols, *WHITE, *"SE.seGgF"}
    even = all(len(row) == width for row in rows)
    sealed = even and all(row[-1] in document.walls("#") or row[-1] not in ours for row in rows)
    if not (dotted or sealed or (even and spaceless and characters - set(document.walls("#SE ")))):
        rows = grid.rows
    _note_blank_edges(document, rows)
    return rows


def _note_blank_edges(document: Document, rows: list[str]) -> None:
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
    places = [actor.square.position for actor in maze.actors()]
    if places and (maze.ticks or maze.message or maze.stopped):
        raise cannot_hold("text", "a game's count of ticks, its message or its end")
    if places != sorted(places):
        raise cannot_hold("text", "the order in which the Actors arrived, and so take their turns")
    known = maze.engine.notation.afresh()
    owners = {occupant.symbol: occupant for occupant in known.users}
    for occupant, square in Census(maze).occupants:
        what, symbol = f"the {name_of(occupant)} at {square}", occupant.symbol
        if symbol is None or symbol in RESERVED:
            raise cannot_hold("text", f"{what}, which has no symbol of its own")
        if type(owners.setdefault(symbol, occupant)) is not type(occupant):
            raise cannot_hold("text", f"{what}, whose symbol {symbol!r} another occupant has too")
        if not _symbol_says_it_all(occupant, known):
            raise cannot_hold("text", f"{what}, which has attributes that its symbol does not show")
    return notation.write(maze)


def _symbol_says_it_all(occupant: Occupant, known: Notation) -> bool:
    """Whether it is just like the one that its symbol will stand for when the file is opened."""
    meant = known.symbols.get(occupant.symbol or "")
    try:
        meant = meant if meant and type(meant) is type(occupant) else instance_of(type(occupant))
        if isinstance(occupant, Actor):
            return own_state(occupant) == state_of(known.another(meant))
        return is_same(occupant, meant)
    except MazeError:
        return False
