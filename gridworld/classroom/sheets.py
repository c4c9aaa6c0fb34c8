"""A table of text in which a cell can be changed, while every other character stays as it was."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from gridworld.support.text import encoding_of, text_of

SEPARATORS = ",\t;"


class SheetCell(NamedTuple):
    """What a cell says, and where it is in the file's text."""

    text: str
    start: int
    end: int


class Sheet:
    """A CSV file. The csv module would quote it afresh, and some sites mind how it is quoted."""

    def __init__(self, data: bytes, separator: str) -> None:
        self.separator = separator
        self._text = text_of(data)
        self._encoding = encoding_of(data)  # to write it back in

    def rows(self) -> Iterator[list[SheetCell]]:
        """The cells of each row."""
        stop = self.separator
        field = re.compile(rf'(?: *"([^"]*(?:""[^"]*)*)" *|([^{stop}\r\n]*))({stop}|\r\n?|\n|\Z)')
        row = []
        for match in field.finditer(self._text):
            text = match[2] if match[1] is None else match[1].replace('""', '"')
            row.append(SheetCell(text.strip(), match.start(), match.start(3)))
            if match[3] != stop:
                yield row
                row = []

    def line_of(self, cell: SheetCell) -> int:
        """The line that a cell begins on, from 1."""
        return len(re.findall(r"\r\n?|\n", self._text[: cell.start])) + 1

    def changed(self, changes: list[tuple[list[SheetCell], int, str]]) -> bytes:
        """The file, with new text at each (row, column). A quoted cell stays quoted."""
        pieces, done = [], 0
        for row, column, text in sorted(changes, key=lambda change: change[0][0].start):
            last = row[-1]
            cell = row[column] if column < len(row) else SheetCell("", last.end, last.end)
            if self._text[cell.start : cell.end].startswith('"') or self.separator in text:
                text = f'"{text}"'
            padding = self.separator * (column + 1 - len(row))  # for a row that stops short
            pieces += [self._text[done : cell.start], padding, text]
            done = cell.end
        return "".join([*pieces, self._text[done:]]).encode(self._encoding)
