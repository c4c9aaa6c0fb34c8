"""What the symbols of somebody else's grid stand for."""

from __future__ import annotations

from typing import NamedTuple

from ..support.errors import MazeError


class Symbols(NamedTuple):
    """The characters that stand for each kind of Square. A space is also an empty cell."""

    wall: str = ""
    floor: str = ""
    start: str = ""
    exit: str = ""


class UnknownSymbols(MazeError):
    """A grid that could be read in several ways. It opens with the symbols suggested."""

    def __init__(self, message: str, counts: dict[str, int], suggested: Symbols) -> None:
        super().__init__(message)
        self.counts = counts  # of each symbol in the grid, commonest first
        self.suggested = suggested
