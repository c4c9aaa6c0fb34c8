"""A file on its way to being a maze, and what a format has to provide to read it."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from ..engine.notation import Notation, Plan
from ..engine.positions import Position
from ..maze import Maze
from ..support.errors import MazeError, TextError
from ..support.limits import MAX_SQUARES
from .grid import Grid
from .grids import grid_of

BLOCKS = "\u2588\u2593\u2592\u25a0\u25fc\u2b1b"  # full and shaded blocks, and black squares
MOST_TITLE_LINES = 12


class Format(NamedTuple):
    """One file format. To add another, write one of these and put it in FORMATS."""

    name: str
    recognise: Callable[[Document], bool]
    read: Callable[[Document], Plan]
    write: Callable[[Maze], list[str]] | None = None
    suffixes: tuple[str, ...] = ()  # the endings of a file's name that ask `save` for it


class Document:
    """A file's bytes, what the user said about them, and notes on how they were read."""

    def __init__(self, data: bytes, known: Notation, wall: str) -> None:
        self.data = data
        self.known = known
        self.wall = wall
        self.own = "".join(occupant.symbol or "" for occupant in known.users)  # the user's symbols
        self.notes: list[str] = []

    @cached_property
    def text(self) -> str:
        """The file as text, with every line ending in a plain newline."""
        advice = "If it is a maze, save it as UTF-8 text, CSV or PNG."
        try:
            text = self.data.decode(json.detect_encoding(self.data))
        except UnicodeDecodeError as error:
            line = self.data.count(b"\n", 0, error.start) + 1
            raise TextError(f"this is not UTF-8 or UTF-16 text. {advice}", line) from None
        if "\0" in text or re.search(r"[\x01-\x08\x0e-\x19]", text[:1000]):
            raise MazeError(f"this is not a text file. {advice}")
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        text = text.replace("\N{NO-BREAK SPACE}", " ").replace("\N{VARIATION SELECTOR-16}", "")
        if text.startswith(("```", "sep=")):  # copied from a chat, or saved for Excel
            text = re.sub(r"(?m)^(```\w*|sep=.)$", "", text)
        if not text or text.isspace():
            raise MazeError("there is no maze here: the file is empty.")
        return text

    @cached_property
    def lines(self) -> list[str]:
        """Every line. Line n is lines[n - 1]."""
        if self.text.count("\n") > MAX_SQUARES + MOST_TITLE_LINES:
            raise MazeError(f"it has too many lines: the limit is {MAX_SQUARES:,} Squares.")
        return self.text.split("\n")

    @cached_property
    def top(self) -> int:
        """The index of the first line below any title."""
        drawn = []
        for index, line in enumerate(self.lines):
            if line.strip(" \t,;"):
                drawn.append(index)
                if len(drawn) > MOST_TITLE_LINES:
                    break
        titles = 0
        while titles + 1 < len(drawn) and self._is_title(drawn[titles], drawn[titles + 1]):
            titles += 1
        if not titles:
            return 0
        self.notes.append(f"skipped the title {self.lines[drawn[0]].strip(' ,;')[:40]!r}.")
        return drawn[titles]

    def opening(self) -> list[tuple[int, str]]:
        """The first few lines that are not blank, titles included, with their indices."""
        head = enumerate(self.lines[:200])
        return [(index, line[:5000]) for index, line in head if line.strip()][:MOST_TITLE_LINES]

    def first_drawn(self) -> int:
        """The index of the first line that is neither a title nor blank."""
        return next(i for i in range(self.top, len(self.lines)) if self.lines[i].strip())

    @cached_property
    def grid(self) -> Grid:
        """The file as a bare grid of characters."""
        return grid_of(self)

    def walls(self, usual: str) -> str:
        """The characters that are walls: a format's usual ones, blocks, and the user's."""
        return usual + "".join(block for block in BLOCKS if block not in self.own) + self.wall

    def plan(
        self, rows: Sequence[str], walls: str, start: Position | None, exits: Sequence[Position]
    ) -> Plan:
        """A Plan of nothing but Walls and open Squares."""
        return Plan(rows, dict.fromkeys(walls, (self.known.wall,)), start, exits)

    def _is_title(self, index: int, below: int) -> bool:
        """Whether a line is words, and not a row with a stray symbol in it."""
        line, next_line = self.lines[index][:300], self.lines[below][:300]
        signs = {*self.known.symbols, *self.wall, *"SEFGPsefgpo"}
        words = re.findall(r"[^\W\d_]{2,}", re.sub("(?i)true|false", "", line))
        strangers = set("".join(words)) - signs
        few_signs = len(set(line) - {" "}) <= 4 and strangers & set(next_line)
        if not strangers or few_signs or len(set(line)) == 1 or _same_shape(line, next_line):
            return False
        return len(strangers) > 1 or below > index + 1 or not set(line) & set("#.%")


def _same_shape(line: str, below: str) -> bool:
    """Whether a line is laid out as a row of the same grid as the one below it."""
    between = "[,;\t]" if re.search("[,;\t]", below.strip()) else " +"
    cells, cells_below = (re.split(between, row.strip(" \t,;")) for row in (line, below))
    single = [cell for cell in cells if len(cell.strip()) == 1]
    if len(cells) == len(cells_below) and 2 * len(single) > len(cells):
        return True
    return len(line) == len(below) and 3 * sum(map(line.count, "#.%")) >= len(line)
