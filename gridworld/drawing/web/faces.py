"""Copies Scenes into a Flipbook, with the very shapes that the window draws."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable
from functools import cache
from itertools import chain, compress, count
from operator import ne

from gridworld.drawing import signs
from gridworld.drawing.colours import ON_PATH, plain
from gridworld.drawing.lines import path_shapes
from gridworld.drawing.overlay import font_size, gap_for, square_shapes
from gridworld.drawing.scene import Scene
from gridworld.drawing.shapes import Shape, View
from gridworld.engine.contents import name_of
from gridworld.engine.notation import uppermost
from gridworld.occupant import Wall

from .flipbook import SIZE, Flipbook, Numbering

FEW = 40  # Squares of one colour: so few that they are pointed out however small the maze is drawn
MOST_KNOWN = 20_000  # looks. Freeing many more than these at once would hold up the window


class Faces:
    """Each floor is a layer of the book, and so is the walk along the path."""

    def __init__(self, first: Scene) -> None:
        film = first.film
        self.book = Flipbook(film.height, film.width)
        self._ground, self._first_looks = bytes(first.shades), list(first.looks)
        self._layers = Numbering[Hashable]()
        self._known: dict[Hashable, int] = {}
        self._are_few = cache(lambda shade: film.ground.shades.count(shade) <= FEW)
        self.book.ground.extend(self._face(first, place) for place in range(len(first.shades)))

    def paint(self, frame: int, scene: Scene, changed: Collection[int] | None) -> int:
        """Copy the places that have changed, or on a new layer all that differ. Gives the layer."""
        layer = self._layers[scene.floor if scene.walked is None else "walk"]
        places: Iterable[int] = changed or ()
        if changed is None:
            coloured = compress(count(), map(ne, scene.shades, self._ground))
            places = chain(coloured, scene.looks, self._first_looks)
        for place in places:
            self.book.paint(frame, layer, place, self._face(scene, place))
        return layer

    def _face(self, scene: Scene, place: int) -> int:
        if place in scene.film.route.passes and scene.shown:  # its lines are its own
            return self._draw(scene, place)
        # Drawing is slow, and most Squares look just like another.
        shade = scene.shades[place]
        look: tuple[object, ...] = (
            (shade, scene.palette[shade], scene.top, scene.ends.get(place)),
            *[(type(o), o.symbol, str(o.colour), o.cost, o.image) for o in scene.seen(place)],
            (scene.sums(place), *scene.numbers(place)),
        )
        if look not in self._known:
            if len(self._known) == MOST_KNOWN:
                self._known.clear()
            self._known[look] = self._draw(scene, place)
        return self._known[look]

    def _draw(self, scene: Scene, place: int) -> int:
        film, shade = scene.film, scene.shades[place]
        row, col = divmod(place, film.width)
        view = View(range(0), range(0), SIZE, -(col + 0.5) * SIZE, -(row + 0.5) * SIZE)
        held = tuple(occupant for occupant in scene.seen(place) if type(occupant) is not Wall)
        letter, facts = scene.ends.get(place), [*map(name_of, scene.seen(place))]
        if sums := scene.sums(place):
            facts.append("g {:.5g} + h {:.5g} = f {:.5g}".format(*sums))
        elif number := scene.number(place):
            facts.append(f"{film.meaning} {number}")
        landmark: Iterable[Shape] = ()
        if letter:
            landmark = signs.end_badge(letter, 0, 0, SIZE / 2)
        elif held and self._are_few(film.ground.shade_of(held)):
            landmark = signs.occupant_badge(uppermost(held), 0, 0, SIZE / 2)
        return self.book.face(
            scene.palette[shade],
            square_shapes(scene, view, place, font_size(scene, SIZE)),
            path_shapes(scene, view, place, gap_for(scene, SIZE)),
            plain(uppermost(held).colour) if held and shade != ON_PATH else "",
            landmark,
            ", ".join(facts),
        )
