"""Thin walls in box-drawing characters or underscores, redrawn with + - and |."""

from __future__ import annotations

import re
import unicodedata
from functools import cache
from math import gcd

BOX = re.compile("[\u2500-\u2570\u2574-\u257f]")
WORDS = {"UP": "u", "DOWN": "d", "LEFT": "l", "RIGHT": "r", "VERTICAL": "ud", "HORIZONTAL": "lr"}

Lines = list[tuple[int, str]]  # each with its number in the file


def redrawn(lines: Lines) -> Lines | None:
    """The same maze in posts and dashes, if it is drawn in either of these ways."""
    if BOX.search(lines[0][1]):
        return _from_boxes(_aligned(lines))
    if re.fullmatch("[ ._]*_[ ._]*", lines[0][1]) and len(lines) > 1 and "|" in lines[-1][1]:
        return _from_underscores(_aligned(lines))
    return None


def _aligned(lines: Lines) -> Lines:
    indent = min(len(line) - len(line.lstrip()) for _, line in lines if line)
    width = max(len(line) for _, line in lines)
    return [(number, line.ljust(width)[indent:]) for number, line in lines]


@cache
def _arms(sign: str) -> str:
    """The ways in which a character's lines leave its middle. Its Unicode name lists them."""
    name = unicodedata.name(sign).split() if BOX.match(sign) else []
    return "".join(arms for word, arms in WORDS.items() if word in name)


def _from_boxes(lines: Lines) -> Lines | None:
    signs = set().union(*(line for _, line in lines))
    joints = {sign for sign in signs if _arms(sign) not in ("", "lr")}
    level = {sign for sign in signs if set(_arms(sign)) & set("lr")}
    across = gcd(*{col for _, line in lines for col, sign in enumerate(line) if sign in joints})
    down = gcd(*(row for row, (_, line) in enumerate(lines) if level & set(line)))
    if not across or down not in (1, 2) or across > 8:
        return None

    def gap(line: str, post: int) -> str:
        if across == 1:
            return "-" if "r" in _arms(line[post]) and "l" in _arms(line[post + 1]) else " "
        piece = line[post + 1 : post + across]
        return "-" * len(piece) if set(piece) <= level else BOX.sub(" ", piece)

    posts, blank = range(0, len(lines[0][1]), across), " " * max(1, across - 1)
    drawing = []
    for row, (number, line) in enumerate(lines):
        if row % down:
            drawing.append((number, BOX.sub("|", line if across > 1 else " ".join(line))))
            continue
        if BOX.sub("", line[::across]).strip():  # a symbol where a post should be
            return None
        drawing.append((number, "+".join(["", *(gap(line, post) for post in posts[:-1]), ""])))
        if down == 1 and row + 1 < len(lines):  # the cells lie between the lines of text
            below = lines[row + 1][1]
            joined = ["d" in _arms(line[post]) and "u" in _arms(below[post]) for post in posts]
            drawing.append((number, blank.join("|" if wall else " " for wall in joined)))
    return drawing


def _from_underscores(lines: Lines) -> Lines | None:
    """Each line is a row of cells, with their floors drawn under them."""
    across = gcd(*{col for _, line in lines for col, sign in enumerate(line) if sign == "|"})
    if not 2 <= across <= 8:
        return None
    drawing = []
    for number, line in lines:
        floors = [line[post + 1 : post + across] for post in range(0, len(line) - 1, across)]
        dashes = [("-" if "_" in floor else " ") * (across - 1) for floor in floors]
        drawing += [(number, re.sub("[_.]", " ", line)), (number, "+".join(["", *dashes, ""]))]
    return drawing[1:]
