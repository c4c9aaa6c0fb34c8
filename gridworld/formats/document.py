"""A file on its way to being a maze."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cached_property

from gridworld.engine.notation import Notation, Plan
from gridworld.engine.positions import Position
from gridworld.support.errors import MazeError, TextError
from gridworld.support.limits import MAX_SQUARES
from gridworld.support.text import text_of

from .ends import LikelyEnds
from .find_grid import grid_of
from .other_json import JsonTable, is_our_json, table_in
from .surroundings import MOST_TITLE_LINES, below_titles, rule_under_the_grid, span_of
from .symbol_grid import SymbolGrid
from .symbols import Symbols

BLOCKS = "\u2588\u2593\u2592\u25a0\u25fc\u2b1b"  # full and shaded blocks, and black squares


class Document:
    """A file's bytes, what the user said about them, and notes on how they were read."""

    def __init__(self, data: bytes, known: Notation, named: Symbols | None = None) -> None:
        self.data = data
        self.known = known
        self.named = named or Symbols()
        self.own = "".join(occupant.symbol or "" for occupant in known.users)  # the user's symbols
        self.living = "".join(each.symbol or "" for each in known.users if each.is_actor)
        self.format = ""
        self.format_was_named = False
        # Reads it afresh with other symbols, or in another format. None while that is being done.
        self.read_again: Callable[[Symbols, str], object] | None = None
        # What the reading finds out:
        self.notes: list[str] = []
        self.hint: LikelyEnds | None = None
        self.counts: dict[str, int] = {}
        self.symbols = Symbols()

    @cached_property
    def text(self) -> str:
        """The file as text, with every line ending in a plain newline."""
        advice = "If it is a maze, save it as UTF-8 text, CSV or PNG."
        try:
            text = text_of(self.data)
        except TextError as error:
            error.args = (f"{error} {advice}",)
            raise
        if "\0" in text or re.search(r"[\x01-\x08\x0e-\x19]", text[:1000]):
            raise MazeError(f"this is not a text file. {advice}")
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        text = text.replace("\N{NO-BREAK SPACE}", " ")
        if not is_our_json(text):  # where it may be part of an occupant's name for something
            text = text.replace("\N{VARIATION SELECTOR-16}", "")
        if text.startswith(("```", "sep=")):  # copied from a chat, or saved for Excel
            text = re.sub(r"(?m)^(```\w*|sep=.)$", "", text)
        if not text or text.isspace():
            raise MazeError("there is no maze here: the file is empty.")
        return text

    @cached_property
    def lines(self) -> list[str]:
        """Every line, down to any rule that has a solution under it. Line n is lines[n - 1]."""
        if self.text.count("\n") > MAX_SQUARES + MOST_TITLE_LINES:
            raise MazeError(f"it has too many lines: the limit is {MAX_SQUARES:,} Squares.")
        lines = self.text.split("\n")
        is_a_symbol = "=" in self.own + "".join(self.named)
        if "=" in self.text and not is_a_symbol and (rule := rule_under_the_grid(lines)):
            self.notes.append(f"skipped the rule on line {rule + 1}, and all that is under it.")
            del lines[rule:]
        return lines

    @cached_property
    def top(self) -> int:
        """The index of the first line below any title."""
        top = below_titles(self.lines, "".join([*self.known.symbols, self.named.wall]))
        if top:
            title = next(line for line in self.lines if line.strip(" \t,;"))
            self.notes.append(f"skipped the title {title.strip(' ,;')[:40]!r}.")
        return top

    @cached_property
    def span(self) -> range:
        """The indices of the grid's lines, without the numbers and notes around it."""
        return span_of(
            self.lines, self.top, "".join([*self.known.symbols, *self.named, "SEGFPse."])
        )

    def note_skipped(self, indices: Sequence[int]) -> None:
        """Say which lines were no part of the maze."""
        if drawn := [index for index in indices if self.lines[index].strip(" \t,;")]:
            first, last = drawn[0] + 1, drawn[-1] + 1
            which = f"line {first}:" if first == last else f"lines {first} to {last}, from"
            self.notes.append(f"skipped {which} {self.lines[drawn[0]].strip(' ,;')[:40]!r}.")

    @cached_property
    def json_table(self) -> JsonTable | None:
        """The rows in it, if it is another program's JSON."""
        return table_in(self.text)

    def opening(self) -> list[tuple[int, str]]:
        """The first few lines that are not blank, titles included, with their indices."""
        head = enumerate(self.lines[:200])
        return [(index, line[:5000]) for index, line in head if line.strip()][:MOST_TITLE_LINES]

    def first_drawn(self) -> int:
        """The index of the first line that is neither a title nor blank."""
        return next(i for i in range(self.top, len(self.lines)) if self.lines[i].strip())

    @cached_property
    def grid(self) -> SymbolGrid:
        """The file as a bare grid of characters."""
        return grid_of(self)

    def opens_with(self, symbols: Symbols, format: str = "") -> bool:
        """Whether the file would open, if the user named these."""
        try:
            return bool(self.read_again and self.read_again(symbols, format))
        except MazeError:
            return False

    def advice(self, condition: str, wall: str = "", format: str = "") -> str:
        """A line that suggests one of these flags, or "" if the file would not open with it."""
        if not self.opens_with(self.named._replace(wall=wall or self.named.wall), format):
            return ""
        return f"\n{condition}, add: {Symbols(wall).flags() or f'--format {format}'}"

    def walls(self, usual: str) -> str:
        """The characters that are walls: a format's usual ones, blocks, and the user's."""
        return usual + "".join(sign for sign in BLOCKS if sign not in self.own) + self.named.wall

    def plan(
        self, rows: Sequence[str], walls: str, start: Position | None, exits: Sequence[Position]
    ) -> Plan:
        """A Plan of nothing but Walls and open Squares."""
        return Plan(rows, dict.fromkeys(walls, (self.known.wall,)), start, exits)
