"""Mazes from files, and back."""

from __future__ import annotations

import os
from typing import NamedTuple

from ..engine.building import check_occupants, from_plan
from ..engine.notation import Notation, Occupants
from ..engine.positions import check_start
from ..maze import Maze
from ..support.console import note
from ..support.errors import MazeError, TextError, unknown
from ..support.files import FilePath, read_bytes, replace_file, suffix_of
from . import comp2521, cs50, matrix, movingai, native, pacman, picture, pyamaze, text, thin
from .document import Document, Format
from .symbols import Symbols as Symbols
from .symbols import UnknownSymbols as UnknownSymbols

# A file is read by the first of these that recognises it, so the most particular come first.
FORMATS: list[Format] = [
    picture.FORMAT,
    native.FORMAT,
    movingai.FORMAT,
    pyamaze.FORMAT,
    thin.FORMAT,
    comp2521.FORMAT,
    pacman.FORMAT,
    cs50.FORMAT,
    matrix.FORMAT,
    text.FORMAT,
]


class Reading(NamedTuple):
    """A Maze, the format that it was read as, and what the user should know of that reading."""

    maze: Maze
    format: str
    notes: list[str]
    counts: dict[str, int]
    symbols: Symbols


def load(
    path: FilePath,
    *,
    occupants: Occupants = (),
    format: str | None = None,
    wall: str | None = None,
    mark: bool = True,
) -> Maze:
    """The Maze in a file of any format. Notes on how it was read go to standard error."""
    reading = read(path, Notation(occupants), format, Symbols(wall or ""), mark)
    for message in reading.notes:
        note(message)
    return reading.maze


def read(
    path: FilePath,
    known: Notation,
    format: str | None = None,
    symbols: Symbols = Symbols(),  # noqa: B008
    mark: bool = False,
    kind: type[Maze] = Maze,
) -> Reading:
    """`load`, for callers that want to show the format and the notes themselves."""
    name = "standard input" if path == "-" else os.fspath(path)
    chosen = None if format is None else _format_called(format)
    try:
        document = Document(read_bytes(path), known, symbols.wall)
        chosen = chosen or _format_of(document)
        maze = from_plan(kind, chosen.read(document), known, mark)
    except MazeError as error:
        joint = ", " if isinstance(error, TextError) else ": "
        raise MazeError(f"{name}{joint}{error}") from error.__cause__
    notes = [f"{name}: {message}" for message in document.notes]
    return Reading(maze, chosen.name, notes, {}, symbols)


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
    check_occupants(maze)
    return "".join(f"{line}\n" for line in write(maze)).encode("utf-8")


def writes_back(maze: Maze, path: FilePath, format: str) -> bool:
    """Whether saving this Maze would give the file's own lines, and so lose nothing of it."""
    try:
        lines = Document(read_bytes(path), Notation(), "").text.rstrip().splitlines()
        return encode(maze, format).decode("utf-8").rstrip().splitlines() == lines
    except MazeError:
        return False


def writable() -> list[str]:
    """The names of the formats that can be written."""
    return [format.name for format in FORMATS if format.write]


def _format_of(document: Document) -> Format:
    return next(format for format in FORMATS if format.recognise(document))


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
