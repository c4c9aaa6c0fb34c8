"""Mazes as files: opening one, saving one, and knowing when Save must ask for a name."""

from __future__ import annotations

import os
from typing import NamedTuple

from gridworld.formats import Reading, Symbols, format_for, read, save, writes_back
from gridworld.maze import Maze


class MazeFile(NamedTuple):
    """The file that a maze belongs to, as it was when it was last read or written."""

    path: str = ""
    format: str = ""
    whole: bool = False  # whether writing the maze would have given that very file
    modified: int = 0
    symbols: Symbols = Symbols()  # with which it was read

    @property
    def name(self) -> str:
        """Its name, without its folder."""
        return os.path.basename(self.path)

    @property
    def folder(self) -> str:
        """Where to begin looking for another."""
        return os.path.dirname(os.path.abspath(self.path)) if self.path else os.getcwd()

    @property
    def stem(self) -> str:
        """The beginning of a name for a copy or a picture."""
        return os.path.splitext(self.name)[0] or "maze"

    def is_at(self, path: str) -> bool:
        """Whether a path leads to this file, however it is spelt."""
        try:
            return os.path.samefile(self.path, path)
        except OSError:
            return False

    def risk(self) -> str:
        """Why saving over it might lose something, or "" if it would not."""
        if self.path and not self.whole:
            return (
                f"Saving over {self.name} would change more than your edits. It holds something "
                "besides the maze, or it is not written as gridworld would write it."
            )
        if self.path and modified_at(self.path) not in (self.modified, 0):
            return f"Another program has changed {self.name}, and saving over it would lose that."
        return ""


def file_of(reading: Reading, path: str) -> MazeFile:
    """The MazeFile that a maze has just been read from."""
    if path == "-":
        return MazeFile()
    whole = writes_back(reading.maze, path, reading.format)
    return MazeFile(path, reading.format, whole, modified_at(path), reading.symbols)


def read_like(maze: Maze, path: str, symbols: Symbols) -> Reading:
    """The maze in a file, with the class and the occupants of another."""
    return read(path, maze.engine.notation, symbols=symbols, kind=type(maze))


def saved(maze: Maze, path: str, format: str = "") -> MazeFile:
    """Write a Maze, by default in the format that the name asks for."""
    format = format or format_for(path)
    save(maze, path, format=format)
    return MazeFile(path, format, True, modified_at(path))


def modified_at(path: str) -> int:
    """When a file was last written, or 0 if it is not there."""
    try:
        return os.stat(path).st_mtime_ns
    except OSError:
        return 0
