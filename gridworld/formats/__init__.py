"""Mazes from files, and back."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import NamedTuple

from gridworld.engine.building import from_plan
from gridworld.engine.census import Census
from gridworld.engine.matrices import wrong_kind
from gridworld.engine.notation import Notation, Occupants, Plan
from gridworld.engine.positions import check_start
from gridworld.maze import Maze
from gridworld.support.console import note
from gridworld.support.errors import MazeError, TextError, unknown
from gridworld.support.files import FilePath, read_bytes, replace_file, suffix_of

from . import (
    bits,
    comp2521,
    cs50,
    matrix,
    micromouse,
    movingai,
    native,
    pacman,
    picture,
    pyamaze,
    sides,
    text,
    thin,
    two_grids,
)
from .as_saved import saved_grids
from .document import Document
from .ends import LikelyEnds, likely_ends, refuse_a_lone_end
from .symbols import Symbols as Symbols
from .symbols import UnknownSymbols as UnknownSymbols
from .symbols import in_python, symbols_from
from .workbook import is_workbook, sheet_with_a_grid


class Format(NamedTuple):
    """One file format."""

    name: str
    recognise: Callable[[Document], bool]
    read: Callable[[Document], Plan]
    write: Callable[[Maze], list[str]] | None = None
    suffixes: tuple[str, ...] = ()  # the endings of a file's name that ask `save` for it


# A file is read by the first of these that recognises it, so the most particular come first.
FORMATS = [
    Format("png", picture.recognise, picture.read),
    Format("json", native.recognise, native.read, native.write, (".json",)),
    Format("sides", sides.recognise, sides.read),
    Format("movingai", movingai.recognise, movingai.read, movingai.write, (".map",)),
    Format("pyamaze", pyamaze.recognise, pyamaze.read),
    Format("num", micromouse.recognise, micromouse.read),
    Format("thin", thin.recognise, thin.read),
    Format("two-grids", two_grids.recognise, two_grids.read),
    Format("comp2521", comp2521.recognise, comp2521.read, comp2521.write, (".lab",)),
    Format("bits", bits.recognise, bits.read),
    Format("pacman", pacman.recognise, pacman.read),
    Format("cs50", cs50.recognise, cs50.read),
    Format("matrix", matrix.recognise, matrix.read, matrix.write, (".csv",)),
    Format("text", lambda document: True, text.read, text.write, (".txt", ".maze", "")),
]


class Reading(NamedTuple):
    """A Maze, the format that it was read as, and what the user should know of that reading."""

    name: str  # the file's, or "standard input"
    maze: Maze
    format: str
    notes: list[str]  # any advice on flags is on a second line
    counts: dict[str, int]  # of each symbol, if it is a grid of them
    symbols: Symbols  # what those were taken to mean
    hint: LikelyEnds | None  # for the ends that it does not mark


def load(
    path: FilePath,
    *,
    occupants: Occupants = (),
    format: str | None = None,
    wall: str | int | None = None,
    floor: str | int | None = None,
    start: str | int | None = None,
    exit: str | int | None = None,
    mark: bool = True,
) -> Maze:
    """The Maze in a file of any format. Notes on how it was read go to standard error.

    `wall`, `floor`, `start` and `exit` name the file's symbols, as in wall="X" or wall=0.
    """
    if not isinstance(path, str | bytes | os.PathLike):
        raise wrong_kind(path, "load", "a file's name")

    def call_for(symbols: Symbols) -> str:
        named = ", ".join(f"{role}={signs!r}" for role, signs in symbols.chosen().items())
        return f"load({os.fspath(path)!r}, {named})"

    try:
        symbols = symbols_from(wall, floor, start, exit)
        reading = read(path, Notation(occupants), format, symbols, mark)
    except MazeError as error:
        said = error.advising("use", call_for) if isinstance(error, UnknownSymbols) else error
        said.args = (in_python(str(said)),)
        raise said from error.__cause__
    for message in reading.notes:
        note(in_python(message))
    if hint := reading.hint:
        note(f"{path}: {hint.why} To use that: {hint.in_python()}")
    return reading.maze


def read(
    path: FilePath,
    known: Notation,
    format: str | None = None,
    symbols: Symbols | None = None,
    mark: bool = False,
    kind: type[Maze] = Maze,
    ends_follow: bool = False,
) -> Reading:
    """`load`, for callers that show the notes themselves. They may be about to set the ends."""
    name = place = "standard input" if path == "-" else os.fspath(path)
    format, notes = _format_called(format).name if format else "", list[str]()

    def read_as(symbols: Symbols, other_format: str, trial: bool = True) -> Reading:
        document = Document(data, known, symbols)
        document.read_again = None if trial else read_as
        chosen = _choose_format(document, other_format or format, is_table)
        plan = chosen.read(document)
        if any(document.named[1:]) and not document.counts:
            raise MazeError(f"a file in the {chosen.name} format has no symbols to name.")
        is_game = any(each.is_actor for held in plan.legend.values() for each in held)
        hint = None if chosen.name == "json" or is_game else likely_ends(plan, document.hint)
        if not ends_follow:
            refuse_a_lone_end(plan, hint)
        maze = from_plan(Maze if trial else kind, plan, known, mark and not trial)
        said = [f"{name}: {message}" for message in dict.fromkeys(notes + document.notes)]
        return Reading(name, maze, chosen.name, said, document.counts, document.symbols, hint)

    try:
        data, is_table = read_bytes(path), suffix_of(name) == ".csv"
        if is_workbook(data):
            sheet, data = sheet_with_a_grid(data, notes)
            place, is_table = f"{name}, sheet {sheet}", True
        return read_as(symbols or Symbols(), "", trial=False)
    except UnknownSymbols as error:
        raise UnknownSymbols(f"{place}, {error}", error.counts, error.readings) from None
    except MazeError as error:
        joint = ", " if isinstance(error, TextError) else ": "
        raise MazeError(f"{place}{joint}{error}") from error.__cause__


def save(maze: Maze, path: FilePath, *, format: str | None = None) -> None:
    """Write a Maze in the format named, or the one that the file's name asks for."""
    try:
        data = encode(maze, format or format_for(path))
    except MazeError as error:
        raise MazeError(f"{os.fspath(path)}: not saved: {error}") from None
    replace_file(path, data)


def encode(maze: Maze, format: str) -> bytes:
    """The contents of a file that holds this Maze."""
    write = _format_called(format).write
    if write is None:
        raise MazeError(
            f"{format} can be read but not written. Choose from: {', '.join(writable())}"
        )
    # Never write what could not be opened again.
    check_start(maze, maze.start)
    Census(maze).check()
    return "".join(f"{line}\n" for line in write(maze)).encode("utf-8")


def writes_back(maze: Maze, path: FilePath, format: str) -> bool:
    """Whether saving this Maze would give the file's own lines, and so lose nothing of it."""
    try:
        lines = Document(read_bytes(path), Notation()).text.rstrip().splitlines()
        return encode(maze, format).decode("utf-8").rstrip().splitlines() == lines
    except MazeError:
        return False


def writable() -> list[str]:
    """The names of the formats that can be written."""
    return [format.name for format in FORMATS if format.write]


def _choose_format(document: Document, name: str, is_table: bool) -> Format:
    """The format named, or the one that saved this very file, or the first to recognise it."""
    document.format_was_named = bool(name)
    saved = saved_grids(document.data, document.known)
    if saved and not name:  # with a comma for an occupant, only the file's name can tell
        name = "matrix" if "text" not in saved or (is_table and "matrix" in saved) else "text"
    if name in saved:
        document.grid = saved[name]
        document.own = document.own if name == "text" else ""
    document.format = name or next(each.name for each in FORMATS if each.recognise(document))
    return _format_called(document.format)


def _format_called(name: str) -> Format:
    for format in FORMATS:
        if format.name == name:
            return format
    raise unknown("format", name, [format.name for format in FORMATS])


def format_for(path: FilePath) -> str:
    """The format that a file's name asks for."""
    for format in FORMATS:
        if suffix_of(path) in format.suffixes:
            return format.name
    endings = ", ".join(format.suffixes[0] for format in FORMATS if format.suffixes)
    raise MazeError(f"a maze's name ends in one of {endings}. For a picture, use draw.")
