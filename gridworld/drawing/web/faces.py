"""The looks of the Squares, and their Flipbook, as a web page is sent them. See flipbook.js."""

from __future__ import annotations

from array import array
from collections.abc import Hashable, Iterable
from operator import getitem
from typing import Any, TypeVar

from gridworld.drawing.flipbook import Flipbook
from gridworld.drawing.shapes import Shape
from gridworld.support.console import printable

SIZE = 48  # pixels to a Square, at which shapes are drawn about (0, 0) for the page to scale
NOWHERE = -1
PARTS = "fill", "shapes", "lines", "landmark", "speck", "about"  # of a face

Item = TypeVar("Item", bound=Hashable)


class Numbering(dict[Item, int]):
    """Gives each thing a number when it is first looked up, so that it is sent only once."""

    def __missing__(self, item: Item) -> int:
        self[item] = len(self)
        return self[item]


class Faces:
    """A *face* is the look of one Square. A *layer* is a face for every Square, such as a floor.

    Every layer begins as the ground.
    """

    def __init__(self, height: int, width: int) -> None:
        self.height, self.width = height, width
        self.ground = array("i")
        self._faces = Numbering[tuple[int, ...]]()
        self._parts = {name: Numbering[Hashable]() for name in PARTS}
        # Its places run on from each layer to the next.
        self._book = Flipbook(self.ground, sparse=True)

    def face(
        self,
        fill: str,
        shapes: Iterable[Shape],
        lines: Iterable[Shape] = (),
        speck: str = "",
        landmark: Iterable[Shape] = (),
        about: str = "",
    ) -> int:
        """A face's number.

        Its `lines` may reach to other Squares, and go under their shapes. When it is too small for
        shapes, it has a `speck` of another colour in their place, and its `landmark` is drawn
        larger than life. `about` is told to the pointer.
        """
        parts = fill, *map(drawing, (shapes, lines, landmark)), speck, printable(about)
        return self._faces[tuple(map(getitem, self._parts.values(), parts))]

    def paint(self, step: int, layer: int, place: int, face: int) -> None:
        """From this step on, a Square has this face. Steps must come in order."""
        spot = layer * len(self.ground) + place
        if self._book.look_at(spot, step + 1, self.ground[place]) != face:
            self._book.change(step, spot, face)

    def data(self) -> dict[str, Any]:
        """All of it, for `pack`."""
        changes, size = self._book, len(self.ground)
        return {
            "height": self.height,
            "width": self.width,
            "size": SIZE,
            "parts": {name: list(parts) for name, parts in self._parts.items()},
            "faces": {
                name: array("i", (face[part] for face in self._faces))
                for part, name in enumerate(PARTS)
            },
            "ground": self.ground,
            "changes": {
                "steps": array("i", changes.steps),
                "layers": array("i", (spot // size for spot in changes.places)),
                "places": array("i", (spot % size for spot in changes.places)),
                "faces": changes.looks,
            },
        }


def drawing(shapes: Iterable[Shape]) -> tuple[object, ...]:
    """Shapes as board.js reads them: the name of each, and then its fields."""
    return tuple([(type(shape).__name__, *map(_brief, shape)) for shape in shapes])


def _brief(field: object) -> object:
    if isinstance(field, tuple):
        return tuple(map(_brief, field))
    if isinstance(field, str):
        return printable(field)
    return round(field, 1) if isinstance(field, float) else field
