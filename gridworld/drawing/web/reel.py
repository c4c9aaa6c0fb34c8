"""What each Square looks like at each step, kept as changes. reel.js plays them."""

from __future__ import annotations

from array import array
from collections.abc import Hashable, Iterable
from typing import Any, TypeVar

from ...support.console import printable
from ..shapes import Shape, Text

SIZE = 48  # pixels to a Square, at which shapes are drawn about (0, 0) for the page to scale
NOWHERE = -1

Item = TypeVar("Item", bound=Hashable)


class Numbering(dict[Item, int]):
    """Gives each thing a number when it is first looked up, so that it is sent only once."""

    def __missing__(self, item: Item) -> int:
        self[item] = len(self)
        return self[item]


class Reel:
    """A *face* is the look of one Square. A *layer* is a face for every Square, such as a floor.

    Every layer begins as the ground.
    """

    def __init__(self, height: int, width: int) -> None:
        self.height, self.width = height, width
        self.ground = array("i")
        self._shapes = Numbering[tuple[type, Shape]]()  # a Box and a Disc are equal as tuples
        self._faces = Numbering[tuple[str, str, str, tuple[int, ...], tuple[int, ...]]]()
        self._layers: dict[int, array[int]] = {}
        self._changes = {name: array("i") for name in ("steps", "layers", "places", "faces")}

    def drawing(self, shapes: Iterable[Shape]) -> tuple[int, ...]:
        """Shapes, as the page refers to them."""
        return tuple([self._shapes[type(shape), shape] for shape in shapes])

    def face(
        self,
        fill: str,
        shapes: Iterable[Shape],
        lines: Iterable[Shape] = (),
        speck: str = "",
        about: str = "",
    ) -> int:
        """A face's number.

        Its `lines` may reach to other Squares, and go under their shapes. When it is too small for
        shapes, it has a `speck` of another colour in their place. `about` is told to the pointer.
        """
        return self._faces[fill, speck, about, self.drawing(lines), self.drawing(shapes)]

    def paint(self, step: int, layer: int, place: int, face: int) -> None:
        """From this step on, a Square has this face. Steps must come in order."""
        if layer not in self._layers:
            self._layers[layer] = self.ground[:]
        if self._layers[layer][place] != face:
            self._layers[layer][place] = face
            for column, number in zip(self._changes.values(), (step, layer, place, face)):
                column.append(number)

    def data(self) -> dict[str, Any]:
        """All of it, for `pack`."""
        return {
            "height": self.height,
            "width": self.width,
            "size": SIZE,
            "shapes": [[kind.__name__, *map(_brief, _safe(shape))] for kind, shape in self._shapes],
            "faces": list(self._faces),
            "ground": self.ground,
            "changes": self._changes,
        }


def _safe(shape: Shape) -> Shape:
    return shape._replace(text=printable(shape.text)) if isinstance(shape, Text) else shape


def _brief(field: object) -> object:
    if isinstance(field, tuple):
        return [*map(_brief, field)]
    return round(field, 1) if isinstance(field, float) else field
