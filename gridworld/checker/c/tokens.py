"""C source as a list of words and signs."""

from __future__ import annotations

import re
from typing import NamedTuple

TOKEN = re.compile(
    r"""
      (?P<skipped> //(?:\\\n|[^\n])* | /\*.*?\*/ | ^[ \t]*\#(?:\\\n|/\*.*?\*/|[^\n])* )
    | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*' | \w+ | && | \|\| | -> | \S
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
OPENING, CLOSING = ("(", "[", "{"), (")", "]", "}")


class Token(NamedTuple):
    """A word or sign, and where it is."""

    text: str
    start: int
    line: int

    @property
    def end(self) -> int:
        """The offset just after it."""
        return self.start + len(self.text)


def tokens_of(source: str) -> list[Token]:
    """Everything but comments and the preprocessor's lines."""
    tokens, line, counted = [], 1, 0
    for found in TOKEN.finditer(source):
        if renumbered := re.match(r"#line (\d+)", found[0]):
            line, counted = int(renumbered[1]) - 1, found.end()
        elif not found["skipped"]:
            line += source.count("\n", counted, found.start())
            counted = found.start()
            tokens.append(Token(found[0], counted, line))
    return tokens


def partners_in(tokens: list[Token]) -> dict[int, int]:
    """For the index of each bracket that has a partner, the partner's."""
    partners, waiting = {}, []
    for index, token in enumerate(tokens):
        if token.text in OPENING:
            waiting.append(index)
        elif token.text in CLOSING and waiting:
            opening = waiting.pop()
            partners[opening], partners[index] = index, opening
    return partners
