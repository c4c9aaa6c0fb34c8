"""The signs that stand on a Square, and in the legend. Each is given its centre and radius."""

from __future__ import annotations

from collections.abc import Iterator

from ..occupant import Occupant
from ..support.colours import ink_on
from . import colours
from .colours import EXIT, INK, PAPER
from .shapes import Box, Disc, Shape, Text


def end_badge(letter: str, x: float, y: float, radius: float) -> Iterator[Shape]:
    """The start is a white disc, and an exit a crimson square."""
    edge = max(1, radius / 9)
    if letter == "S":
        yield Disc(x, y, radius, PAPER, INK, edge)
    else:
        yield Box(x, y, radius * 0.92, EXIT, PAPER, edge)
    yield from _letter(letter, x, y, radius, INK if letter == "S" else PAPER)


def occupant_badge(occupant: Occupant, x: float, y: float, radius: float) -> Iterator[Shape]:
    """A tile in the occupant's colour, with its symbol."""
    colour = colours.plain(occupant.colour)
    yield Box(x, y, radius, colour, INK, 1)
    yield from _letter(occupant.symbol or type(occupant).__name__[0], x, y, radius, ink_on(colour))


def waiting_frame(x: float, y: float, radius: float) -> Iterator[Shape]:
    """A Square on the open list has a thin frame inside it."""
    yield Box(x, y, radius - max(1.5, radius / 7), "", "#8a3c00", max(1, radius / 16))


def current_frame(x: float, y: float, radius: float) -> Iterator[Shape]:
    """The current Square has a heavy frame round it."""
    width = max(2, radius / 6)
    yield Box(x, y, radius, "", PAPER, width + 3)
    yield Box(x, y, radius, "", INK, width)


def considered_ring(x: float, y: float, radius: float) -> Iterator[Shape]:
    """The neighbour being looked at has a ring."""
    width = max(1.5, radius / 12)
    yield Disc(x, y, radius * 0.85, "", PAPER, width + 2)
    yield Disc(x, y, radius * 0.85, "", INK, width)


def _letter(letter: str, x: float, y: float, radius: float, colour: str) -> Iterator[Shape]:
    if radius >= 5.5:
        yield Text(x, y, letter, round(radius * 1.35), colour, bold=True)
