"""The key to a Scene."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from ..occupant import Mark
from . import signs
from .colours import FAINT_INK, INK, ON_PATH, PAPER, UNREACHED, WAITING, WALL
from .scene import Scene, figure
from .shapes import CHARACTER_WIDTH, Box, Line, Shape, Text

Swatch = Callable[[float, float, float], Iterable[Shape]]  # draws itself, given x, y and a radius

MOST_OCCUPANTS = 12


def legend(
    scene: Scene, left: float, top: float, width: float, font: int, running: bool
) -> tuple[list[Shape], int]:
    """The legend's shapes, in as many rows as they need, and their height.

    `running` adds the signs that are seen only during a search.
    """
    shapes: list[Shape] = []
    radius, line = font * 0.62, round(font * 1.9)
    x, y = left, top + line / 2

    def label(text: str) -> None:
        nonlocal x
        shapes.append(Text(x, y, text, font, INK, centred=False))
        x += _width(text, font)

    if not scene.red:
        film = scene.film
        label(f"{film.meaning} 0 ")
        for step in range(24):
            colour = scene.palette[film.shade_of(round(film.farthest * step / 23))]
            shapes.append(
                Line((x + font / 6, y - radius, x + font / 6, y + radius), colour, font / 3 + 1)
            )
            x += font / 3
        x += font / 2
        label(figure(film.farthest))
        x += font * 1.2
    for swatch, text in _entries(scene, running):
        if x + 3 * radius + _width(text, font) > left + width and x > left:
            x, y = left, y + line
        shapes += swatch(x + radius, y, radius)
        x += 2.7 * radius
        label(text)
        x += font
    return shapes, round(y + line / 2 - top)


def _entries(scene: Scene, running: bool) -> Iterator[tuple[Swatch, str]]:
    film, palette = scene.film, scene.palette

    def tile(colour: str, *over: Swatch) -> Swatch:
        return lambda x, y, r: [
            Box(x, y, r, colour, FAINT_INK, 1),
            *(s for o in over for s in o(x, y, r)),
        ]

    if scene.red:
        yield tile(Mark.colour), "marked"
    yield tile(palette[WALL]), "Wall"
    yield (
        tile(palette[UNREACHED]),
        "unreachable" if film.trace.waves and not running else "not reached",
    )
    yield (lambda x, y, r: signs.end_badge("S", x, y, r)), "start"
    if film.trace.goals:
        yield (lambda x, y, r: signs.end_badge("E", x, y, r * 1.1)), "exit"
    if film.trace.container and (running or not film.trace.waves):
        yield tile(palette[WAITING], signs.waiting_frame), "open list"
    if running:
        yield signs.current_frame, "current"
    if film.links:
        yield (
            tile(palette[ON_PATH], lambda x, y, r: [Line((x - r, y, x + r, y), PAPER, r / 3)]),
            "path",
        )
    one_of_each = {kind: occupant for (kind, _), occupant in reversed(film.cast.items())}
    for kind, occupant in list(one_of_each.items())[::-1][:MOST_OCCUPANTS]:
        yield partial(signs.occupant_badge, occupant), kind.__name__


def _width(text: str, font: int) -> float:
    """About how wide some text will be, generously, since each painter has its own font."""
    narrow = sum(character in " ijlrtf" for character in text)
    wide = sum(character in "mwMWOQ" for character in text)
    return (len(text) - 0.42 * narrow + 0.45 * wide) * font * CHARACTER_WIDTH
