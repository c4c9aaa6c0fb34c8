"""A student's variables, drawn on the maze: marks as a tint, predecessors as arrows, and costs."""

from __future__ import annotations

from collections.abc import Iterator

from gridworld.drawing.colours import INK, WALL, mixed
from gridworld.drawing.overlay import DETAIL, overlay
from gridworld.drawing.program import arrow
from gridworld.drawing.scene import Scene
from gridworld.drawing.shapes import CHARACTER_WIDTH, Box, Shape, Text, View
from gridworld.engine.positions import Position
from gridworld.support.colours import ink_on
from gridworld.trace.story import ARROWS, NUMBERS, TINT, Story, Value, at

TINT_COLOUR = "#a9c9ff"


def overlay_with_variables(story: Story, step: int, scene: Scene, view: View) -> Iterator[Shape]:
    """The usual shapes, with the student's own numbers in place of ours."""
    if not story.drawn or view.size < DETAIL:
        yield from overlay(scene, view)
        return
    width = scene.film.width

    def entries(way: str) -> dict[Position, Value]:
        return {
            cell: value
            for layer in story.layers
            if layer.shown_as == way and layer.name in story.drawn
            for cell, history in layer.cells.items()
            if cell[0] in view.rows and cell[1] in view.cols and (value := at(history, step))
        }

    def colour(cell: Position) -> str:
        plain = scene.palette[scene.shades[cell[0] * width + cell[1]]]
        return mixed(plain, TINT_COLOUR, 0.8) if cell in tinted else plain

    tinted = entries(TINT)
    for cell in tinted:  # a rim of the search's own colour is left
        yield Box(*view.centre(*cell), view.size * 0.43, colour(cell))
    yield from overlay(scene._replace(red=True), view)
    for cell, value in entries(ARROWS).items():
        if value.cell:
            yield from arrow(*view.centre(*cell), *view.centre(*value.cell), view.size)
    for cell, value in entries(NUMBERS).items():
        place, (x, y) = cell[0] * width + cell[1], view.centre(*cell)
        size = int(view.size * min(0.36, 0.62 / CHARACTER_WIDTH / max(len(value.text), 1)))
        if place in scene.film.ends or (scene.seen(place) and scene.shades[place] != WALL):
            x, y, size = x + view.size * 0.29, y + view.size * 0.29, min(size, int(view.size / 4))
            yield Box(x, y, view.size * 0.19, colour(cell), INK, 1)  # clear of the badge
        yield Text(x, y, value.text, max(size, 8), ink_on(colour(cell)))
