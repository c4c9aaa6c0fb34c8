"""What the engine needs of a Maze. maze.py imports the engine, so the engine cannot import it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Protocol

from gridworld.occupant import Mark, Wall
from gridworld.square import Square


class MazeLike(Protocol):
    """A Maze. Each of these is described in maze.py."""

    rows: list[list[Square]]
    wall: Wall
    mark: Mark

    @property
    def height(self) -> int: ...
    @property
    def width(self) -> int: ...
    @property
    def start(self) -> Square: ...
    @property
    def exits(self) -> list[Square]: ...
    @property
    def engine(self) -> Any: ...  # the Engine in bookkeeping.py
    def squares_beside(self, square: Square) -> list[Square]: ...
    def mark_square(self, square: Square, currentSquare: Square | None) -> None: ...
    def __getitem__(self, position: tuple[int, int]) -> Square: ...
    def __iter__(self) -> Iterator[Square]: ...
    def __contains__(self, square: object) -> bool: ...
