"""A teacher's `cases`: arguments that are written out, and not made from a maze."""

from __future__ import annotations

import re
from itertools import takewhile
from typing import Any

from gridworld.course.numbers import CellNumbers
from gridworld.course.puzzles import Puzzle

Table = list[list[Any]]

SAMPLE = Puzzle("S..#./.#.../.#.#E")  # its arguments show how a teacher writes each sign


class LiteralCase(Puzzle):
    """It has no maze. `drawing` is the one that its grid looks like, for `accepts` and `watch`."""

    def __init__(self, number: int, arguments: tuple[Any, ...], drawing: str) -> None:
        super().__init__("")
        self.key, self.arguments = f"case {number}", arguments
        self.size = len(repr(arguments)) // 2  # which decides how long an answer may take
        self.drawing = drawing


def drawing_of(case: tuple[Any, ...], sample: tuple[Any, ...], numbers: CellNumbers | None) -> str:
    """The maze that a case looks like. Its grid is where the arguments for SAMPLE have theirs."""
    for theirs, ours in zip(_tables_in(case), _tables_in(sample)):
        if theirs and [len(row) for row in ours] == [SAMPLE.width] * SAMPLE.height:
            signs = _signs_in(ours)
            if numbers:
                signs |= {str(number): sign for sign, number in numbers.by_sign.items()}
            text = "\n".join("".join(signs.get(str(v), ".") for v in row) for row in theirs)
            is_a_maze = text.count("S") <= 1 and text.strip("#\n")
            return text if is_a_maze else re.sub(".", ".", text)
    return "."


def _signs_in(table: Table) -> dict[str, str]:
    """The sign for each value of SAMPLE's table that stands just where that sign does."""
    values, signs = [str(value) for row in table for value in row], "".join(SAMPLE.rows)
    return {
        value: sign
        for value, sign in zip(values, signs)
        if [each == value for each in values] == [each == sign for each in signs]
    }


def _tables_in(arguments: tuple[Any, ...]) -> list[Table]:
    """Each argument as a table. In a text, one may begin under a heading, and be of words."""
    tables = []
    for argument in arguments:
        if isinstance(argument, str):
            lines = argument.splitlines()
            for rows in lines, [line.split() for line in lines]:
                tables += [_table(rows[heading:]) for heading in range(4)]
        else:
            tables.append(_table(argument if isinstance(argument, list | tuple) else []))
    return tables


def _table(rows: Any) -> Table:
    """The rows from the first, for as long as they are of one length."""
    rows = [list(row) for row in rows if isinstance(row, list | tuple | str) and row]
    return list(takewhile(lambda row: len(row) == len(rows[0]), rows))
