"""A grid of characters, and the checks that every reader of one makes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.notation import find
from ..engine.positions import Position
from ..support.errors import TextError


class Grid(NamedTuple):
    """Rows of one character to a Square, with any separators and brackets taken out."""

    rows: list[str]
    numbers: Sequence[int]  # the line on which each row stands
    separated: bool = False
    size: Position | None = None  # what a header gave
    ends: Sequence[tuple[Position, int]] = ()  # the start and exit that it gave, with their lines

    def holds(self, characters: str) -> bool:
        """Whether any of these is in the grid."""
        return any(character in row for character in characters for row in self.rows)

    def stripped(self) -> tuple[list[str], list[int]]:
        """The rows that are not blank, without spaces at their ends, and their lines."""
        drawn = [(row.strip(), n) for row, n in zip(self.rows, self.numbers) if row.strip()]
        return [row for row, _ in drawn], [number for _, number in drawn]

    def characters(self) -> set[str]:
        """All that are in the grid."""
        return set().union(*self.rows)


def only(characters: str, rows: Sequence[str], numbers: Sequence[int], rule: str) -> None:
    """Refuse the first character that is not one of these, saying what the format's rule is."""
    if strangers := set().union(*rows) - set(characters):
        row, col = find(rows, strangers, most=1)[0]
        raise TextError(f"{rows[row][col]!r} does not belong here. {rule}", numbers[row], col + 1)


def same_length(rows: Sequence[str], numbers: Sequence[int], width: int, source: str) -> None:
    """Refuse the first row that is not as wide as some source says."""
    for row, number in zip(rows, numbers):
        if len(row) != width:
            raise TextError(f"this row has {len(row)} Squares, but {source} {width}.", number)


def check_position(
    what: str, position: Position, rows: Sequence[str], walls: str, line: int
) -> None:
    """Refuse a start or an exit, given by numbers, that is outside the grid or on a Wall."""
    row, col = position
    if not (0 <= row < len(rows) and 0 <= col < len(rows[0])):
        size = f"{len(rows)}x{len(rows[0])}"
        raise TextError(
            f"the {what} {position} is outside the {size} maze, which counts from 0.", line
        )
    if rows[row][col] in walls:
        raise TextError(f"the {what} {position} is on a Wall.", line)
