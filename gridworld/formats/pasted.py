"""A matrix pasted from Python, Java or C, or printed by NumPy, with its brackets."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from gridworld.support.errors import MazeError, TextError
from gridworld.support.limits import check_size

if TYPE_CHECKING:
    from .document import Document

OPENING = re.compile(
    r"""[\[{(]\s*[\[{(]\s*[\w'"]|\[\s*['"]|^[ \t]*[\[{(][ \t]*\d[^\n]*[\]})]""", re.M
)
INNERMOST = re.compile(r"[\[{(]([^\[\]{}()]+)[\]})]")
COMMENT = re.compile(r"""//.*|(?<!['"#.])# [^'"\n]*$""", re.M)
CELL = re.compile(r"""'[^']*'|"[^"]*"|[^\s,]+""")


def is_code(document: Document) -> bool:
    """Whether the rows are in brackets."""
    opening = OPENING.search(COMMENT.sub("", document.text[:3000]))
    if opening is None or set(document.own) & set("[{("):
        return False
    # A lone pair of brackets may be a position in the notes on a grid that has none.
    block = "\n".join(document.lines[index] for index in document.span).strip()
    brackets = len(re.findall(r"[\[{(]", opening[0] + block))
    return brackets > 1 or block.count("\n") < 3


def rows_of(document: Document) -> tuple[Iterator[list[str]], list[int]]:
    """The cells of each row, and the line on which each row begins."""
    text = document.text
    if "#" in text or "//" in text:
        text = COMMENT.sub("", text)
    opening = OPENING.search(text)
    position = opening.start() if opening else 0
    rows: list[str] = []
    line, numbers = text.count("\n", 0, position) + 1, []
    bracket = ""
    for match in INNERMOST.finditer(text, position):
        line += text.count("\n", position, match.start())
        position = match.start()
        if rows and match[0][0] != bracket:  # something else, such as start = (1, 0)
            continue
        bracket = match[0][0]
        if re.search(r"(?<!\S)\.\.\.(?![^\s,])", match[1]):
            raise TextError("NumPy has left out the middle, as '...'. Use numpy.savetxt.", line)
        rows.append(match[1])
        numbers.append(line)
        check_size(len(rows), max(1, match[1].count(",")))
    if any(text.count(left) != text.count(right) for left, right in ("[]", "{}")) or not rows:
        raise MazeError("its brackets do not match. Has the end been cut off?")
    if re.search(r"\]\s*,?\s*\.\.\.", text):
        raise MazeError("NumPy has left out the middle rows, as '...'. Use numpy.savetxt.")
    first = CELL.findall(rows[0])
    are_strings = all(len(cell) > 3 and cell[0] in "'\"" for cell in first)
    if len(rows) == 1 and are_strings:  # then each is a row
        return (list(cell[1:-1]) for cell in first), numbers * len(first)
    check_size(len(rows), len(first))
    return map(CELL.findall, rows), numbers
