"""The key to a Scene, or to two side by side."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial

from gridworld.occupant import Occupant
from gridworld.trace.narration import figure

from . import signs
from .colours import (
    FAINT_INK,
    FOG,
    INK,
    ON_PATH,
    PAPER,
    UNREACHED,
    WAITING,
    WALL,
    shade_of,
    wave_scale,
)
from .scene import Scene
from .shapes import Box, Line, Shape, Text, text_width

Swatch = Callable[[float, float, float], Iterable[Shape]]  # draws itself, given x, y and a radius
Meaning = tuple[Swatch, str]
Scale = tuple[str, list[str], str]

MOST_OCCUPANTS = 12
BANDS = 24
WITH_SUMS = "open list: f above g+h"


def legend(
    scene: Scene,
    left: float,
    top: float,
    width: float,
    font: int,
    running: bool,
    others: Sequence[Scene] = (),
    without: Collection[str] = (),
) -> tuple[list[Shape], int]:
    """The legend's shapes, in as many rows as they need, and their height.

    `running` adds the signs that are seen only during a search. `others` share the legend.
    `without` has the names, in lower case, of what is explained somewhere else.
    """
    shown = [entry for entry in entries(scene, running, others) if entry[1].lower() not in without]
    return lay_out(shown, left, top, width, font, scale(scene, others))


def lay_out(
    shown: list[Meaning],
    left: float,
    top: float,
    width: float,
    font: int,
    ramp: Scale | None = None,
) -> tuple[list[Shape], int]:
    """The same for any signs, after a colour scale if there is one."""
    shapes: list[Shape] = []
    radius, line = font * 0.62, round(font * 1.9)
    x, y = left, top + line / 2

    def label(text: str) -> None:
        nonlocal x
        shapes.append(Text(x, y, text, font, INK, centred=False))
        x += text_width(text, font)

    if ramp:
        label(f"{ramp[0]} 0 ")
        for colour in ramp[1]:
            band = (x + font / 6, y - radius, x + font / 6, y + radius)
            shapes.append(Line(band, colour, font / 3 + 1))
            x += font / 3
        x += font / 2
        label(ramp[2])
        x += font * 1.2
    for swatch, text in shown:
        if x + 3 * radius + text_width(text, font) > left + width and x > left:
            x, y = left, y + line
        shapes += swatch(x + radius, y, radius)
        x += 2.7 * radius
        label(text)
        x += font
    return shapes, round(y + line / 2 - top)


def scale(scene: Scene, others: Sequence[Scene] = ()) -> Scale | None:
    """The colour scale: what it counts, its colours from 0 up, and the number at its far end."""
    scenes = [each for each in (scene, *others) if not (each.red or each.bare)]
    if not scenes:
        return None
    first = scenes[0]
    meanings = " or ".join(dict.fromkeys(each.film.meaning for each in scenes))
    bands = [shade_of(round(first.top * band / (BANDS - 1)), first.top) for band in range(BANDS)]
    palette = (
        first.film.ground.palette_with(wave_scale()) if first.film.least_top else first.palette
    )
    return meanings, [palette[shade] for shade in bands], figure(first.top)


def entries(scene: Scene, running: bool, others: Sequence[Scene] = ()) -> list[Meaning]:
    """Each sign and its meaning, once."""
    found: dict[str, Swatch] = {}
    for part in _signs, _occupants:
        for each in scene, *others:
            for swatch, text in part(each, running):
                found.setdefault(text, swatch)
    if "not reached" in found:
        found.pop("unreachable", None)
    if WITH_SUMS in found:
        found.pop("open list", None)
    return [(swatch, text) for text, swatch in found.items()]


def _signs(scene: Scene, running: bool) -> Iterator[Meaning]:
    film, trace, palette = scene.film, scene.film.trace, scene.palette
    if scene.red and not scene.bare:
        yield tile(film.mark_colour), "marked"
    yield tile(palette[WALL]), "Wall"
    if scene.live and scene.live.foggy:
        yield tile(FOG), "not seen yet"
    if not scene.bare:
        never = trace.waves and not running
        yield tile(palette[UNREACHED]), "unreachable" if never else "not reached"
    if trace.shows_start:
        yield partial(signs.end_badge, "S"), "start"
    if trace.goals:
        yield (lambda x, y, r: signs.end_badge("E", x, y, r * 1.1)), "exit"
    if scene.bare:
        return
    if trace.container and (running or not trace.waves):
        text = WITH_SUMS if trace.estimates else "open list"
        yield tile(palette[WAITING], signs.waiting_frame), text
    if running:
        yield signs.current_frame, "current"
        yield signs.considered_ring, "neighbour"
    if film.route:
        line: Swatch = lambda x, y, r: [Line((x - r, y, x + r, y), PAPER, r / 3)]  # noqa: E731
        yield tile(palette[ON_PATH], line), "path"
    for into, _ in film.route.jumps:
        name = type(scene.film.ground.terrain[into // film.width][into % film.width][-1]).__name__
        yield signs.jump_swatch, f"the path's jump from the {name}"


def _occupants(scene: Scene, running: bool) -> Iterator[Meaning]:
    kinds: dict[type, Occupant] = {}
    for (kind, _), occupant in scene.film.ground.cast.items():
        kinds.setdefault(kind, occupant)
    for kind, occupant in list(kinds.items())[:MOST_OCCUPANTS]:
        cost = occupant.cost is not None and "cost" not in vars(occupant)
        text = kind.__name__ + (f", cost {occupant.cost:g}" if cost else "")
        yield partial(signs.occupant_badge, occupant), text
    guises = list(scene.film.ground.guises.values())[: MOST_OCCUPANTS // 3]
    for occupant in guises if (running or scene.looks) and not scene.bare else ():
        yield partial(signs.occupant_badge, occupant), f"{type(occupant).__name__}, changed"


def tile(colour: str, *over: Swatch) -> Swatch:
    """A Square of some colour, with these signs on it."""
    return lambda x, y, r: [
        Box(x, y, r, colour, FAINT_INK, 1),
        *(shape for swatch in over for shape in swatch(x, y, r)),
    ]
