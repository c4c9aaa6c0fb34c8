"""The lines that join Squares: the path, and the trail that the window points out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import hypot

from gridworld.engine.overrides import is_overridden

from .colours import FIXED, INK, ON_PATH, PAPER
from .raster import WHOLE
from .route import apart
from .scene import Scene
from .shapes import Line, Shape, View
from .signs import jump_dots

LONGEST_LINE = 4000  # Squares


def path_shapes(scene: Scene, view: View, place: int, gap: float | None = None) -> Iterator[Shape]:
    """The moves of the path that leave a Square. Lines stop `gap` short of a Square's centre."""
    route, width = scene.film.route, scene.film.width
    gap = 0.33 * view.size if gap is None else gap
    for index in route.passes.get(place, ()):
        if index in scene.shown and index + 1 in scene.shown:
            way = [place, *route.through(index + 1), route.stops[index + 1].place]
            for number, (one, other) in enumerate(pairwise(way)):
                if number and apart(one, other, width) > 1:
                    ends = *view.middle(one, width), *view.middle(other, width)
                    yield from jump_dots(*ends, view.size)
                else:
                    yield from _link(scene, view, one, other, gap, PAPER, view.size / 8)


def trail_shapes(scene: Scene, view: View, trail: Sequence[int], gap: float) -> Iterator[Shape]:
    """A dark line along some places."""
    for place, other in pairwise(trail):
        if view.shows(place, scene.film.width):
            yield from _link(scene, view, place, other, gap, PAPER, view.size / 6 + 2)
            yield from _link(scene, view, place, other, gap, INK, view.size / 6)


def far_lines(scene: Scene, view: View, trail: Sequence[int]) -> Iterator[Shape]:
    """The path and the trail, among Squares too small to look at one by one."""
    route, width = scene.film.route, scene.film.width
    if scene.step == len(scene.film) and len(scene.shown) <= LONGEST_LINE:
        colour, thickness = (PAPER, 1) if view.size >= WHOLE else (FIXED[ON_PATH], 2)
        way = [p for i in scene.shown for p in (*route.through(i), route.stops[i].place)]
        yield from (Line(points, colour, thickness) for points in _unbroken(view, way, width, 1))
    for points in _unbroken(view, trail, width, len(trail) // LONGEST_LINE + 1):
        yield from (Line(points, PAPER, 4), Line(points, INK, 2))


def _unbroken(
    view: View, places: Sequence[int], width: int, stride: int
) -> Iterator[tuple[float, ...]]:
    """The points of each stretch between one long jump and the next."""
    places = places[::stride]
    far = [i for i in range(1, len(places)) if apart(places[i - 1], places[i], width) > 3 * stride]
    for first, end in pairwise([0, *far, len(places)]):
        if end - first > 1:
            yield tuple(n for place in places[first:end] for n in view.middle(place, width))


def _link(
    scene: Scene, view: View, one: int, other: int, gap: float, colour: str, thickness: float
) -> Iterator[Shape]:
    """One move: to the next Square, off one edge and on at the other, or a leap."""
    film, size = scene.film, view.size
    (x, y), (to_x, to_y) = view.middle(one, film.width), view.middle(other, film.width)
    down, across = round((to_y - y) / size), round((to_x - x) / size)
    if one == other:
        return
    if max(abs(down), abs(across)) == 1:
        ends = (x + across * gap, y + down * gap, to_x - across * gap, to_y - down * gap)
        yield Line(ends, colour, max(1, thickness))
    elif way := _round_the_back(scene, down, across):
        for at_x, at_y, sign in (x, y, 1), (to_x, to_y, -1):
            stub = tuple(
                centre + sign * part * reach
                for reach in (gap, size * 0.58)
                for centre, part in ((at_x, way[1]), (at_y, way[0]))
            )
            yield Line(stub, FIXED[ON_PATH], thickness + size / 6)
            yield Line(stub, colour, max(1, thickness))
    else:
        short = max(gap, size / 5) / hypot(down, across)
        ends = (x + across * short, y + down * short, to_x - across * short, to_y - down * short)
        if colour == PAPER:
            yield Line(ends, PAPER, max(1, thickness / 2) + 2)
        yield Line(ends, FIXED[ON_PATH] if colour == PAPER else colour, max(1, thickness / 2))


def _round_the_back(scene: Scene, down: int, across: int) -> tuple[int, int] | None:
    """The direction of a move that is a single step if the maze's opposite edges are joined."""
    film = scene.film
    if not is_overridden(film.trace.maze, "squares_beside"):
        return None
    rows, cols = ((n + 1) % side - 1 for n, side in ((down, film.height), (across, film.width)))
    rows, cols = down if abs(down) < 2 else rows, across if abs(across) < 2 else cols
    a_knight = {abs(down), abs(across)} == {1, 2}  # on a board three wide it looks the same
    return (rows, cols) if max(abs(rows), abs(cols)) == 1 and not a_knight else None
