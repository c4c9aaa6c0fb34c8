"""What is drawn over the coloured Squares: numbers, occupants, outlines, the path."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gridworld.engine.notation import uppermost
from gridworld.occupant import Occupant, Wall
from gridworld.support.colours import ink_on
from gridworld.trace.narration import figure

from . import signs
from .colours import EXIT, FIXED, OCCUPANT_SHADES, UNREACHED, WAITING, WALL, plain
from .lines import far_lines, path_shapes, trail_shapes
from .scene import Scene
from .shapes import CHARACTER_WIDTH, Box, Shape, Sprite, Text, View
from .sprites import sprite_of

DETAIL = 10  # the fewest pixels to a Square at which each is looked at
NUMBERED = 13  # the fewest at which one has a number
GAPPED = 16  # the fewest at which a line stops short of each number
ROOM_FOR_BOTH = 24  # the fewest at which a number fits beside a badge, or above another
SMALLEST_TEXT = 9
MOST_ENDS = 400  # of exits to point out when Squares are tiny


def overlay(scene: Scene, view: View, trail: Sequence[int] = ()) -> Iterator[Shape]:
    """The shapes over the Squares in view, lowest first. A trail is a way to point out."""
    film, size = scene.film, view.size
    if size >= DETAIL:
        if scene.live:  # most of its Squares have nothing on them
            places = [p for p in scene.looks.keys() | scene.ends if view.shows(p, film.width)]
        else:
            places = [row * film.width + col for row in view.rows for col in view.cols]
        places = [place for place in places if scene.shades[place] != WALL or place in scene.looks]
        font = font_size(scene, size)
        for place in places:
            if place in film.route.passes:
                yield from path_shapes(scene, view, place, gap_for(scene, size))
        yield from trail_shapes(scene, view, trail, gap_for(scene, size))
        for place in places:
            yield from square_shapes(scene, view, place, font)
        if scene.considered is not None:
            yield from signs.considered_ring(*view.middle(scene.considered, film.width), size / 2)
    else:  # only what must not be lost among tiny Squares
        yield from far_lines(scene, view, trail)
        for place, letter in list(scene.ends.items())[-MOST_ENDS:]:
            if view.shows(place, film.width):
                yield from signs.end_badge(letter, *view.middle(place, film.width), 7)
    if scene.current is not None:
        yield from signs.current_frame(*view.middle(scene.current, film.width), max(size / 2, 5))


def square_shapes(scene: Scene, view: View, place: int, font: int = 0) -> Iterator[Shape]:
    """All that is drawn on one Square, but the path's lines."""
    size, shade, font = view.size, scene.shades[place], font or font_size(scene, view.size)
    x, y = view.middle(place, scene.film.width)
    letter, sums = scene.ends.get(place, ""), scene.sums(place)
    held = [occupant for occupant in scene.seen(place) if type(occupant) is not Wall]
    is_bare = held and (scene.live or shade in (UNREACHED, WALL) or shade in OCCUPANT_SHADES)
    if is_bare and ((top := uppermost(tuple(held))).is_actor or sprite_of(top)):
        yield from _standing(top, held, letter, x, y, size)
        return
    if held and not is_bare:
        for occupant in list(filter(signs.is_underfoot, held)):
            yield from signs.underfoot_frame(occupant, x, y, size / 2)
            held.remove(occupant)
    if shade == WAITING and not (sums and size >= ROOM_FOR_BOTH):
        yield from signs.waiting_frame(x, y, size / 2)

    numbers = [figure(sums[2])] if sums else scene.numbers(place)
    on_a_line = size < GAPPED and place in scene.film.route.passes and scene.shown
    if size < NUMBERED or on_a_line:
        numbers = []
    elif letter == "S" and numbers[:1] == ["0"]:
        numbers = numbers[1:]
    ink, roomy = ink_on(scene.palette[shade]), size >= ROOM_FOR_BOTH
    below = f"{figure(sums[0])}+{figure(sums[1])}" if sums and roomy else ""
    if (letter or held) and not (roomy and numbers):
        yield from _badges_alone(held, letter, x, y, size)
    elif letter or held:  # the badges line up along the top, and the numbers make way
        yield from _badges_above(held[:2], letter, x, y, size)
        if sums and len(held) + bool(letter) == 1:
            yield from _fitted(numbers, x + size * 0.24, y - size * 0.22, font, size * 0.48, ink)
        font, text = min(font, round(size * 0.36)), below or ",".join(numbers)
        if len(text) * font * CHARACTER_WIDTH < size / 2:
            x += size * 0.25  # clear of the path
        yield from _fitted([text, numbers[-1]], x, y + size * 0.26, font, size - 2, ink)
    elif below:
        # Keep clear of the next Square's, and inside a ring, as far as it can still be read.
        room = size * (0.66 if place == scene.considered else 0.78)
        for texts, down, most, bold in (numbers, -0.17, 0.36, True), ([below], 0.19, 0.3, False):
            snug = int(room / (len("".join(texts)) * CHARACTER_WIDTH * (1.08 if bold else 1) or 1))
            largest = min(font, round(size * most), snug)
            yield from _fitted(texts, x, y + size * down, largest, size - 2, ink, bold)
    elif numbers:  # several, if the path comes here more than once
        room = size * 0.75 if len(numbers) > 1 and size > 40 else size - 2
        choices = [",".join(numbers), f"{numbers[0]}..{numbers[-1]}", numbers[0]]
        yield from _fitted(choices, x, y, font, room, ink)


def font_size(scene: Scene, size: float) -> int:
    """One size for every number: the largest at which the longest fits."""
    costs, counts = scene.film.trace.costs, scene.film.route.counts
    longest = len(figure(round(max([scene.top, *counts[-1:]]))))
    if any(cost % 1 for cost in costs[:64]):
        longest = max(longest, 4)
    return max(SMALLEST_TEXT, int(min(0.44 * size, 0.8 * size / (longest * CHARACTER_WIDTH))))


def gap_for(scene: Scene, size: float) -> float:
    """How far short of a Square's centre a line stops, to leave its number clear."""
    if size < GAPPED or scene.red:
        return 0
    half_a_number = len(figure(scene.top)) * font_size(scene, size) * CHARACTER_WIDTH / 2 + 2
    return max(0.3 * size, min(0.42 * size, half_a_number))


def _fitted(
    choices: list[str], x: float, y: float, font: int, room: float, ink: str, bold: bool = False
) -> Iterator[Shape]:
    """The first of these texts that can be read in so much room."""
    for text in choices:
        largest = int(room / (len(text) * CHARACTER_WIDTH))
        if largest >= SMALLEST_TEXT:
            yield Text(x, y, text, max(SMALLEST_TEXT, min(font, largest)), ink, bold=bold)
            return


def _standing(
    top: Occupant, held: list[Occupant], letter: str, x: float, y: float, size: float
) -> Iterator[Shape]:
    """An Actor or an image, as large as it can be, on the colour of whatever is under it."""
    under = tuple(occupant for occupant in held if occupant is not top)
    floor = EXIT if letter == "E" else FIXED[UNREACHED]
    floor = plain(uppermost(under).colour) if under else floor
    yield Box(x - 0.5, y - 0.5, size / 2, floor, "#d3d3d4", 1)  # over the Square's own edges too
    if under and (png := sprite_of(uppermost(under))):
        yield Sprite(x, y, size * 0.46, png)
    yield from signs.occupant_badge(top, x, y, size * (0.46 if sprite_of(top) else 0.41))


def _badges_alone(
    held: list[Occupant], letter: str, x: float, y: float, size: float
) -> Iterator[Shape]:
    if len(held) + bool(letter) > 1 and size >= ROOM_FOR_BOTH:
        yield from _badges_above(held[-2:], letter, x, y + size * 0.22, size)
        return
    radius = size * (0.44 if size < 20 else 0.38)
    if held:
        tile, *symbol = signs.occupant_badge(uppermost(tuple(held)), x, y, radius)
        yield from [tile] if letter else [tile, *symbol]
    if letter:
        yield from signs.end_badge(letter, x, y, radius * (0.8 if held else 1))


def _badges_above(
    held: list[Occupant], letter: str, x: float, y: float, size: float
) -> Iterator[Shape]:
    radius = size * min(0.23, 0.45 / (len(held) + bool(letter)))
    x, y = x - size * 0.45 + radius, y - size * 0.22
    for occupant in held:
        yield from signs.occupant_badge(occupant, x, y, radius)
        x += 2 * radius
    if letter:
        yield from signs.end_badge(letter, x, y, radius)
