"""A canvas that shows one Scene."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterable, Iterator

from gridworld.drawing.axes import axes
from gridworld.drawing.colours import PAPER
from gridworld.drawing.raster import raster
from gridworld.drawing.scene import Scene
from gridworld.drawing.shapes import Disc, Line, Shape, Sprite, Text, View, outline
from gridworld.engine.positions import Position

from .theme import RULE, Theme


class Board(tk.Canvas):
    """The maze. A canvas item for each Square would take seconds, so the Squares are one image."""

    def __init__(self, parent: tk.Misc, theme: Theme) -> None:
        super().__init__(
            parent, background=PAPER, highlightthickness=0, width=1, height=1, takefocus=True
        )
        self.theme = theme
        self.image = tk.PhotoImage(master=self)
        self.picture = self.create_image(0, 0, image=self.image, anchor="nw")

    def show(self, scene: Scene, view: View, shapes: Iterable[Shape]) -> None:
        """Paint the Squares, and these shapes over them."""
        x, y, width, height, pixels = raster(scene, view)
        ppm = b"P6 %d %d 255\n" % (width, height) + pixels
        self.image.configure(data=ppm, format="ppm", width=width, height=height)
        self.coords(self.picture, x, y)
        paint(self, self.theme, [outline(x - 1, y - 1, x + width, y + height, RULE), *shapes])


def rulers(
    view: View, gutter: tuple[int, int], font: int, named: Callable[[Position], Position]
) -> Iterator[Shape]:
    """The numbers of the rows and columns. A maze that has been zoomed slides under them."""
    (x, y), far = gutter, 20_000
    if view.left < x:
        yield Line((0, 0, 0, far), PAPER, 2 * x)
    if view.top < y:
        yield Line((0, 0, far, 0), PAPER, 2 * y)
    left, top = max(view.left, x), max(view.top, y)
    across = named((0, 0))[0] != named((0, 1))[0]  # whether a column comes first, as in (x, y)
    for label in axes(view, left, top, font):
        number, of_a_row = int(label.text), label.y >= top
        name = named((number, 0))[across] if of_a_row else named((0, number))[not across]
        yield label._replace(text=str(name))


def paint(canvas: tk.Canvas, theme: Theme, shapes: Iterable[Shape]) -> None:
    """Replace the shapes on a canvas, with one call to Tk for them all."""
    canvas.delete("shape")
    items = tuple(_item(theme, shape) for shape in shapes)
    script = f"foreach item $items {{{canvas} create {{*}}$item -tags shape}}"
    canvas.tk.call("apply", ("items", script), items)


def _item(theme: Theme, shape: Shape) -> tuple[object, ...]:
    """A shape, as the arguments of Tk's `create`."""
    if isinstance(shape, Text):
        font, anchor = theme.font(shape.size, shape.bold).name, "center" if shape.centred else "w"
        style = "-font", font, "-fill", shape.colour, "-anchor", anchor
        return "text", shape.x, shape.y, "-text", shape.text, *style
    if isinstance(shape, Line):
        return "line", shape.points, "-fill", shape.colour, "-width", shape.width
    if isinstance(shape, Sprite):
        image = theme.sprite(shape.png, round(2 * shape.radius))
        return "image", shape.x, shape.y, "-image", str(image)
    x, y, radius, fill, edge, width = shape
    kind = "oval" if isinstance(shape, Disc) else "rectangle"
    corners = x - radius, y - radius, x + radius, y + radius
    return kind, corners, "-fill", fill, "-outline", edge, "-width", width
