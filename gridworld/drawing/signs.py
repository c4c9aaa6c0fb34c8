"""The signs that stand on a Square, and in the legend. Each is given its centre and radius."""

from __future__ import annotations

from collections.abc import Iterator
from math import hypot

from gridworld.engine.contents import has_own_enter
from gridworld.occupant import Occupant
from gridworld.support.colours import ink_on

from . import colours
from .colours import EXIT, FIXED, INK, ON_PATH, PAPER
from .shapes import Box, Disc, Shape, Sprite, Text
from .sprites import sprite_of


def end_badge(letter: str, x: float, y: float, radius: float) -> Iterator[Shape]:
    """The start is a white disc, and an exit a blue square."""
    edge = max(1, radius / 9)
    if letter == "S":
        yield Disc(x, y, radius, PAPER, INK, edge)
    else:
        yield Box(x, y, radius * 0.92, EXIT, PAPER, edge)
    yield from _letter(letter, x, y, radius, INK if letter == "S" else PAPER)


def occupant_badge(occupant: Occupant, x: float, y: float, radius: float) -> Iterator[Shape]:
    """A tile in the occupant's colour, with its symbol; or a disc for an Actor; or its image."""
    if png := sprite_of(occupant):
        yield Sprite(x, y, radius, png)
        return
    colour = colours.plain(occupant.colour)
    yield (Disc if occupant.is_actor else Box)(x, y, radius, colour, INK, 1)
    yield from _letter(occupant.symbol or type(occupant).__name__[0], x, y, radius, ink_on(colour))


def is_underfoot(occupant: Occupant) -> bool:
    """Whether it only has a cost, as Mud does, so that the number on it is the thing to see."""
    if occupant.symbol == str(occupant.cost):  # a numbered cell keeps its number in sight
        return False
    return occupant.cost is not None and not (occupant.blocks or has_own_enter(occupant))


def underfoot_frame(occupant: Occupant, x: float, y: float, radius: float) -> Iterator[Shape]:
    """Once a search has coloured its Square, such an occupant is left as a border."""
    width = max(2, radius / 4.5)
    yield Box(x, y, radius - width / 2, "", colours.plain(occupant.colour), width)


def jump_dots(x: float, y: float, to_x: float, to_y: float, size: float) -> Iterator[Shape]:
    """A bow of dots between two Squares, which flies over whatever lies between."""
    length = hypot(to_x - x, to_y - y)
    dots, bow = min(400, round(length / size * 4)), min(0.15, 0.5 * size / length)
    for share in (dot / dots for dot in range(dots)):
        if 0.45 * size < share * length < length - 0.45 * size:
            aside = 4 * share * (1 - share) * bow
            at_x = x + (to_x - x) * share + (to_y - y) * aside
            at_y = y + (to_y - y) * share - (to_x - x) * aside
            yield Disc(at_x, at_y, max(1.5, size / 18), FIXED[ON_PATH], PAPER, 1)


def jump_swatch(x: float, y: float, radius: float) -> Iterator[Shape]:
    """Three of those dots."""
    for dot in -1, 0, 1:
        yield Disc(x + dot * radius * 0.8, y, radius / 3.6, FIXED[ON_PATH])


def waiting_frame(x: float, y: float, radius: float) -> Iterator[Shape]:
    """A Square on the open list has a thin frame inside it."""
    yield Box(x, y, radius - max(1.5, radius / 7), "", "#4a1d00", max(1, radius / 24))


def current_frame(x: float, y: float, radius: float) -> Iterator[Shape]:
    """The current Square has a heavy frame round it."""
    width = min(6, max(2, radius / 6))
    yield Box(x, y, radius, "", PAPER, width + 3)
    yield Box(x, y, radius, "", INK, width)


def pointing_frame(x: float, y: float, radius: float) -> Iterator[Shape]:
    """A Square that the window is pointing out has a blue one."""
    yield Box(x, y, max(radius, 4), "", PAPER, 6)
    yield Box(x, y, max(radius, 4), "", EXIT, 3)


def considered_ring(x: float, y: float, radius: float) -> Iterator[Shape]:
    """The neighbour being looked at has a ring."""
    width = max(1.5, radius / 12)
    yield Disc(x, y, radius * 0.97, "", PAPER, width + 2)
    yield Disc(x, y, radius * 0.97, "", INK, width)


def _letter(letter: str, x: float, y: float, radius: float, colour: str) -> Iterator[Shape]:
    if radius >= 5.5:
        yield Text(x, y, letter, round(radius * 1.35), colour, bold=True)
