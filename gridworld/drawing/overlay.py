"""What is drawn over the coloured Squares: numbers, occupants, outlines, the path."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..engine.contents import terrain_of
from ..engine.notation import uppermost
from ..occupant import Wall
from ..support.colours import ink_on
from . import colours
from .colours import INK, ON_PATH, PAPER, WAITING, WALL
from .raster import WHOLE
from .scene import Scene, figure
from .shapes import CHARACTER_WIDTH, Line, Shape, Text, View
from .signs import considered_ring, current_frame, end_badge, occupant_badge, waiting_frame

DETAIL = 10  # the fewest pixels to a Square at which each is looked at
NUMBERED = 13  # the fewest at which one has a number
GAPPED = 16  # the fewest at which a line stops short of each number
ROOM_FOR_BOTH = 30  # the fewest at which a number fits beside a badge
SMALLEST_TEXT = 9
LONGEST_LINE = 4000  # Squares
MOST_ENDS = 400  # of exits to point out when Squares are tiny


def overlay(scene: Scene, view: View, trail: Sequence[int] = ()) -> Iterator[Shape]:
    """The shapes over the Squares in view, lowest first. A trail is a way to point out."""
    size = view.size
    yield from (_close_up if size >= DETAIL else _from_afar)(scene, view, trail)
    if scene.considered is not None and size >= DETAIL:
        yield from considered_ring(*_centre(scene, view, scene.considered), size / 2)
    if scene.current is not None:
        yield from current_frame(*_centre(scene, view, scene.current), max(size / 2, 5))


def _close_up(scene: Scene, view: View, trail: Sequence[int]) -> Iterator[Shape]:
    """Each Square in view, and the lines between them."""
    film, size, font = scene.film, view.size, _font_size(scene, view.size)
    half_a_number = min(0.42 * size, len(figure(film.farthest)) * font * CHARACTER_WIDTH / 2 + 2)
    gap = max(0.3 * size, half_a_number) if size >= GAPPED and not scene.red else 0
    places = [row * film.width + col for row in view.rows for col in view.cols]
    places = [place for place in places if scene.shades[place] != WALL]
    for place in places:
        if scene.shades[place] == ON_PATH:
            for other in film.links[place]:
                yield from _link(scene, view, place, other, gap, PAPER, size / 8)
    for place, other in zip(trail, trail[1:]):
        if _in_view(scene, view, place):
            yield from _link(scene, view, place, other, gap, PAPER, size / 6 + 2)
            yield from _link(scene, view, place, other, gap, INK, size / 6)
    ends = scene.ends()
    for place in places:
        yield from _square(scene, view, place, font, ends.get(place, ""))


def _from_afar(scene: Scene, view: View, trail: Sequence[int]) -> Iterator[Shape]:
    """Only what must not be lost among tiny Squares: the path, the trail and the ends."""
    film = scene.film
    if scene.step == len(film) and 1 < len(film.path) <= LONGEST_LINE:
        colour, width = (PAPER, 1) if view.size >= WHOLE else (scene.palette[ON_PATH], 2)
        yield Line(_points(scene, view, film.path), colour, width)
    if len(trail) > 1:
        points = _points(scene, view, trail[:: len(trail) // LONGEST_LINE + 1])
        yield from (Line(points, PAPER, 4), Line(points, INK, 2))
    for place, letter in list(scene.ends().items())[-MOST_ENDS:]:
        if _in_view(scene, view, place):
            yield from end_badge(letter, *_centre(scene, view, place), 7)


def _square(scene: Scene, view: View, place: int, font: int, letter: str) -> Iterator[Shape]:
    size, shade = view.size, scene.shades[place]
    row, col = divmod(place, scene.film.width)
    x, y = view.centre(row, col)
    if shade == WAITING:
        yield from waiting_frame(x, y, size / 2)
    number = scene.number(place) if size >= NUMBERED else ""
    if len(number) * font * CHARACTER_WIDTH > size - 2 or (shade == ON_PATH and size < GAPPED):
        number = ""
    held = [o for o in terrain_of(scene.film.trace.maze.rows[row][col]) if type(o) is not Wall]
    if letter or held:
        aside = size >= ROOM_FOR_BOTH and letter != "S" and (number or shade == WAITING)
        number = number if aside else ""
        if aside:  # the badges line up along the top, and the number makes way
            badges = len(held[:2]) + bool(letter)
            radius = size * min(0.23, 0.45 / badges)
            spots = [
                (x - size * 0.45 + radius * (2 * n + 1), y - size * 0.22) for n in range(badges)
            ]
            x += size * 0.26 * (len(number) < 3)  # clear of the path's line, if it can be
            y, font = y + size * 0.25, min(font, round(size * 0.33))
        else:
            held = [uppermost(tuple(held))] if held else []
            radius, spots = size * (0.44 if size < 20 else 0.38), [(x, y)] * 2
        for occupant, spot in zip(held[:2], spots):
            yield from occupant_badge(occupant, *spot, radius)
        if letter:
            yield from end_badge(letter, *spots[-1], radius * (0.8 if held and not aside else 1))
    if number:
        yield Text(x, y, number, font, ink_on(scene.palette[shade]))


def _link(
    scene: Scene, view: View, one: int, other: int, gap: float, colour: str, width: float
) -> Iterator[Shape]:
    """A line between two Squares: a thin one, if the move was a jump or a slide."""
    (x, y), (to_x, to_y) = _centre(scene, view, one), _centre(scene, view, other)
    length = max(abs(to_x - x), abs(to_y - y))
    if length:
        across, down = (to_x - x) * gap / length, (to_y - y) * gap / length
        if length > 1.5 * view.size:
            colour, width = colours.FIXED[ON_PATH] if colour == PAPER else colour, width / 3
        yield Line((x + across, y + down, to_x - across, to_y - down), colour, max(1, width))


def _font_size(scene: Scene, size: float) -> int:
    """One size for every number: the largest at which the longest fits."""
    film = scene.film
    longest = len(figure(film.farthest))
    if film.trace.costs and any(cost % 1 for cost in film.trace.costs[:64]):
        longest = max(longest, 4)
    return max(SMALLEST_TEXT, int(min(0.44 * size, 0.8 * size / (longest * CHARACTER_WIDTH))))


def _points(scene: Scene, view: View, places: Sequence[int]) -> tuple[float, ...]:
    return tuple(number for place in places for number in _centre(scene, view, place))


def _centre(scene: Scene, view: View, place: int) -> tuple[float, float]:
    return view.centre(*divmod(place, scene.film.width))


def _in_view(scene: Scene, view: View, place: int) -> bool:
    row, col = divmod(place, scene.film.width)
    return row in view.rows and col in view.cols
