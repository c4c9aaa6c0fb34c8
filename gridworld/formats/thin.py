"""Drawings with thin walls: posts of + or o and walls of - and |, or those in box_drawing.py."""

from __future__ import annotations

import re

from gridworld.engine.notation import Plan
from gridworld.support.errors import TextError
from gridworld.support.limits import check_size

from .box_drawing import Lines, redrawn
from .cell_walls import note_doubling
from .document import Document
from .meanings import plan_of
from .symbol_grid import SymbolGrid
from .symbols import Symbols

TOP_EDGE = re.compile(r"( *)[+o.]([^+o.]{1,7})[+o.]")
USUAL = Symbols(wall="#", start="SsPp", exit="GgEeFf")


def recognise(document: Document) -> bool:
    """A first line of posts and dashes, or a drawing that can be redrawn so."""
    line = next(document.lines[i] for i in document.span if document.lines[i].strip())[:5000]
    strokes = set(re.findall("[-_\u2500-\u257f]", line))
    if not strokes or strokes & set(document.own + "".join(document.named)):
        return False
    return bool(TOP_EDGE.match(_drawing(document)[0][1])) and not set(line) & set("#,;01")


def read(document: Document) -> Plan:
    """The maze, with each cell, wall and post as a Square."""
    lines = _drawing(document)
    match = TOP_EDGE.match(lines[0][1])
    if match is None:
        raise TextError("a drawing with thin walls begins with a line like +--+--+", lines[0][0])
    indent, pitch = len(match[1]), len(match[2]) + 1
    cells = (len(lines[0][1]) - indent) // pitch
    check_size(len(lines), 2 * cells + 1)

    def uneven(message: str, line: int, column: int | None = None) -> TextError:
        advice = document.advice("To make each character a Square instead", wall="+|-")
        return TextError(message + advice, line, column)

    rows: list[str] = []
    for number, line in lines:
        has_posts = len(rows) % 2 == 0
        if len(line) > indent + cells * pitch + 1 or line[:indent].strip():
            raise uneven("this line does not fit under the first.", number)
        row = ""
        for index in range(2 * cells + 1):
            left = indent + index // 2 * pitch + index % 2
            piece = line[left : left + (pitch - 1 if index % 2 else 1)].strip()
            square = _square(piece, has_posts, between_posts=index % 2 == 1, length=pitch - 1)
            if square is None:
                message = (
                    f"{piece!r} does not belong here. Posts (+ or o) and walls (- and |) line up "
                    "under the first line, and a cell is blank or has one symbol."
                )
                raise uneven(message, number, left + 1)
            row += square
        rows.append(row)
    if len(rows) % 2 == 0 or len(rows) == 1:
        raise TextError("the drawing ends without its bottom line of posts.", lines[-1][0])
    document.note_skipped(range(document.top, document.span.start))
    document.note_skipped(range(document.span.stop, len(document.lines)))
    note_doubling(document, len(rows) // 2, cells)
    return plan_of(document, SymbolGrid(rows, [number for number, _ in lines]), USUAL)


def _drawing(document: Document) -> Lines:
    drawn = [index for index in document.span if document.lines[index].strip()]
    lines = [(i + 1, document.lines[i].rstrip()) for i in range(drawn[0], drawn[-1] + 1)]
    check_size(len(lines), max(len(line) for _, line in lines) // 8 + 1)
    return [(number, line.rstrip()) for number, line in redrawn(lines) or lines]


def _square(piece: str, has_posts: bool, between_posts: bool, length: int) -> str | None:
    """The symbol for one piece of the drawing, or None if it cannot stand where it does."""
    if has_posts and not between_posts:
        return "#" if piece in "+o.-|" else None
    if piece == ("-" * length if has_posts else "|") and has_posts == between_posts:
        return "#"
    return None if len(set(piece)) > 1 or set(piece) & set("+-|") else piece[:1] or " "
