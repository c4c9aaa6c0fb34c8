"""A grid of characters."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence, Sized
from typing import NamedTuple, TypeVar

from gridworld.engine.positions import Position
from gridworld.support.errors import MazeError, TextError
from gridworld.support.limits import check_size

Cell = TypeVar("Cell")


class SymbolGrid(NamedTuple):
    """Rows of one character to a Square, with any separators and brackets taken out."""

    rows: list[str]
    numbers: Sequence[int]  # the line on which each row stands
    separated: bool = False
    size: Position | None = None  # what a header gave
    ends: Sequence[tuple[Position, int]] = ()  # the start and exit that it gave, with their lines
    pairs: Sequence[Position] = ()  # pairs of numbers beside the grid, whose meaning is not known
    framed: bool = False  # whether it came with lines of numbers, as no maze of ours does

    def holds(self, characters: str) -> bool:
        """Whether any of these is in the grid."""
        return any(character in row for character in characters for row in self.rows)

    def stripped(self) -> SymbolGrid:
        """The rows that are not blank, without spaces at their ends."""
        drawn = [(row.strip(), n) for row, n in zip(self.rows, self.numbers) if row.strip()]
        return self._replace(rows=[row for row, _ in drawn], numbers=[n for _, n in drawn])

    def padded(self) -> SymbolGrid:
        """The rows, with spaces to make them all as long as the longest."""
        width = max(map(len, self.rows))
        check_size(len(self.rows), width)
        return self._replace(rows=[row.ljust(width) for row in self.rows])

    def counts(self) -> dict[str, int]:
        """How many there are of each character, commonest first."""
        text, counts = "".join(self.rows), Counter[str]()
        while text and len(counts) < 100:  # far quicker than a Counter, when there are few
            rest = text.replace(text[0], "")
            counts[text[0]], text = len(text) - len(rest), rest
        counts.update(text)
        return dict(counts.most_common())

    def check_width(self, stated: int | None = None) -> None:
        """Refuse the first row that is not as wide as a header has stated, or else as the first."""
        width = stated or len(self.rows[0])
        source = "the header says" if stated else "the first has"
        for row, number in zip(self.rows, self.numbers):
            if len(row) != width:
                raise TextError(f"this row has {len(row)} Squares, but {source} {width}.", number)


def is_inside(position: Position, rows: Sequence[Sized]) -> bool:
    """Whether these rows have such a place."""
    return 0 <= position[0] < len(rows) and 0 <= position[1] < len(rows[0])


def border_of(rows: Sequence[str]) -> list[Position]:
    """The positions round the edge, clockwise from the top left."""
    bottom, right = len(rows) - 1, len(rows[0]) - 1
    ring = [(0, col) for col in range(right)] + [(row, right) for row in range(bottom + 1)]
    return list(dict.fromkeys(ring + [(bottom - row, right - col) for row, col in ring]))


def table_from(cells: dict[Position, Cell]) -> list[list[Cell]]:
    """Cells that were listed with their positions, in rows. None may be missing."""
    if not cells:
        raise MazeError("there is no maze here: it lists no cells.")
    rows, cols = (range(min(numbers), max(numbers) + 1) for numbers in zip(*cells))
    check_size(rows.stop - rows.start, cols.stop - cols.start)
    try:
        return [[cells[row, col] for col in cols] for row in rows]
    except KeyError as error:
        size = f"{len(rows)}x{len(cols)}"
        raise MazeError(f"the cell {error} is missing from its {size} cells.") from None
