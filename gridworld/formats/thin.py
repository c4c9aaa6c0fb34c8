"""Drawings with thin walls: posts of + or o, walls of - and |, as micromouse contests use."""

from __future__ import annotations

import re

from ..engine.notation import Plan, find
from ..support.errors import TextError
from ..support.limits import check_size
from .document import Document, Format

POSTS = "+o."
TOP_EDGE = re.compile(r"( *)[+o.]([^+o.]{1,7})[+o.]")
MARKS = dict.fromkeys("SsPp", "S") | dict.fromkeys("GgEeFf", "E") | {"": "."}


def recognise(document: Document) -> bool:
    """A first line of posts and dashes."""
    line = document.lines[document.first_drawn()][:5000]
    return (
        "-" in line
        and "-" not in document.own + document.wall
        and bool(TOP_EDGE.match(line))
        and not set(line) & set("#,;01")
    )


def read(document: Document) -> Plan:
    """The maze, with each cell, wall and post as a Square."""
    top = document.first_drawn()
    lines = [line.rstrip() for line in document.lines[top:]]
    while not lines[-1]:
        lines.pop()
    match = TOP_EDGE.match(lines[0])
    if match is None:
        raise TextError("a drawing with thin walls begins with a line like +--+--+", top + 1)
    indent, pitch = len(match[1]), len(match[2]) + 1
    cells = (len(lines[0]) - indent) // pitch
    check_size(len(lines), 2 * cells + 1)

    rows: list[str] = []
    start = None
    for number, line in enumerate(lines, top + 1):
        has_posts = (number - top) % 2 == 1
        if len(line) > indent + cells * pitch + 1 or line[:indent].strip():
            raise TextError(
                "this line does not fit under the first. Is it part of the drawing?", number
            )
        row = ""
        for index in range(2 * cells + 1):
            left = indent + index // 2 * pitch + index % 2
            piece = line[left : left + (pitch - 1 if index % 2 else 1)].strip()
            square = _square(piece, has_posts, between_posts=index % 2 == 1, length=pitch - 1)
            if square is None or (square == "S" and start):
                raise TextError(_complaint(piece, square), number, left + 1)
            start = (len(rows), index) if square == "S" else start
            row += square
        rows.append(row)
    if len(rows) % 2 == 0 or len(rows) == 1:
        raise TextError("the drawing ends without its bottom line of posts.", top + len(rows))
    note_doubling(document, len(rows) // 2, cells)
    return document.plan(rows, "#", start, find(rows, "E"))


def note_doubling(document: Document, height: int, width: int) -> None:
    """Say what has become of a maze of cells with thin walls."""
    document.notes.append(
        f"its {height}x{width} cells have thin walls, so they became "
        f"{2 * height + 1}x{2 * width + 1} Squares. Moves count double."
    )


def _square(piece: str, has_posts: bool, between_posts: bool, length: int) -> str | None:
    """Our symbol for one piece of the drawing, or None if it cannot stand where it does."""
    if has_posts and not between_posts:
        return "#" if piece and piece in POSTS else None
    if piece == ("-" * length if has_posts else "|") and has_posts == between_posts:
        return "#"
    return MARKS.get(piece)


def _complaint(piece: str, square: str | None) -> str:
    if square:
        return f"a second start {piece!r}. A maze has only one."
    return (
        f"{repr(piece) if piece else 'a gap'} does not belong here. Posts (+ or o) and walls "
        "(- and |) line up under the first line, and a cell is blank, S or G."
    )


FORMAT = Format("thin", recognise, read)
