"""Any program's grid at one step, with its other variables drawn on it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import cycle, groupby
from math import ceil, hypot

from gridworld.engine.positions import Position
from gridworld.support.colours import ink_on
from gridworld.trace.program.layers import WAITING, Interpretation
from gridworld.trace.story import Layer, Value, at

from . import colours
from .colours import FAINT_INK, FIXED, INK, PAPER, mixed
from .shapes import CHARACTER_WIDTH, Box, Disc, Line, Shape, Text, View

FLOOR, WALL, WAITS, PATH = FIXED[:4]
TINTS = "#a9c9ff", "#b5e6c0", "#e2c6f5"
VALUE_TINTS = FLOOR, "#d9dde5", "#efe6cf", "#d5ebe8", "#f3dde2", "#e3e0f5"
# What is left out of a value that is written in its cell: quotes, a terminal's colours and so on.
UNWRITTEN = re.compile(r"^'|'$|\\x1b\[[\d;]*m|\(\.\.\.\)|^\[|\]$|^None$|\.0$")
CHANGED, RULES = "#ffe98a", "#c9cfda"
DETAIL = 12  # the fewest pixels to a cell at which anything is drawn in it
MARKERS = "#1446d8", "#0b7a3e", "#8f2bb5", "#b35400", "#00788a", INK
# How many of each kind are drawn at first. More would hide one another.
AT_ONCE = {"numbers": 1, "predecessors": 1, "set": 3, "list": 2}


class ProgramPicture:
    """It chooses the variables that are drawn at first, and `colours` for them all."""

    def __init__(self, seen: Interpretation) -> None:
        self.seen, seen.drawn = seen, {seen.ground.name, *seen.markers}
        self.colours = dict(zip(seen.markers, MARKERS))
        self._tops: dict[str, float] = {}
        tints, room = cycle(TINTS), dict(AT_ONCE)
        # The larger go first, and so are painted under the smaller.
        self.layers = sorted(
            seen.layers[1:], key=lambda each: (each.shown_as in WAITING, -_worth(each))
        )
        paths = [each for each in self.layers if each.shown_as == "path"]
        answer = max(
            paths,
            key=lambda each: ((each.sizes[-1][1] or 0) > 1, each.changes[-1][0]),
            default=None,
        )
        for layer in self.layers:
            name, kind, cells = layer.name, layer.shown_as, layer.cells
            is_passing = kind == "list" and _worth(layer) < 2 * len(cells)  # as neighbours are
            is_by_rows = kind == "list" and list(cells) == sorted(cells)  # it is no search's
            is_earlier = kind == "path" and layer is not answer
            if room.get(kind, 3) and not (is_passing or is_by_rows or is_earlier):
                room[kind] = room.get(kind, 3) - 1
                self.seen.drawn.add(name)
            self.colours[name] = WAITS if kind in WAITING else PATH if kind == "path" else INK
            if kind in ("set", "list"):
                self.colours[name] = next(tints)
            if kind == "numbers":
                numbers = (_number(value) for each in cells.values() for _, value in each)
                self._tops[name] = max((n for n in numbers if n < 10**5), default=0)
                self.colours[name] = colours.wave_scale()[40]
        plain = [text for text, _ in seen.values.most_common() if text != seen.wall]
        self._value_tints = dict(zip(plain, VALUE_TINTS)) if len(plain) <= len(VALUE_TINTS) else {}

    def in_view(self, view: View, step: int) -> Iterator[Shape]:
        """The grid. Cells side by side that have one colour are one thick Line."""
        size = view.size
        for row in view.rows:
            x, y = view.left + view.cols.start * size, view.centre(row, 0)[1]
            for fill, cells in groupby(self.fill((row, col), step) for col in view.cols):
                yield Line((x, y, x := x + len(list(cells)) * size, y), fill, ceil(size))
        right, bottom = view.left + view.cols.stop * size, view.top + view.rows.stop * size
        if size >= DETAIL:
            for y in (view.top + row * size for row in range(view.rows.start, view.rows.stop + 1)):
                yield Line((view.left, y, right, y), RULES, 1)
            for x in (view.left + col * size for col in range(view.cols.start, view.cols.stop + 1)):
                yield Line((x, view.top, x, bottom), RULES, 1)
            every = ((row, col) for row in view.rows for col in view.cols)
            inside = [
                s for cell in every for s in self.shapes(cell, step, *view.centre(*cell), size)
            ]
            yield from sorted(inside, key=lambda shape: not isinstance(shape, Line))
        for name in self.seen.markers:
            if name in self.seen.drawn and (cell := self.seen.marked(name, step)):
                yield from self.marker(name, *view.centre(*cell), size)

    def contents(self, cell: Position, step: float) -> tuple[object, ...]:
        """All that decides how a cell looks, wherever it is."""
        found: list[object] = [*self._ground(cell, step)]
        for layer, held in self._over(cell, step):
            way = held.cell and (held.cell[0] - cell[0], held.cell[1] - cell[1])
            found.append((layer.name, layer.shown_as, way or held.text))
        return tuple(found)

    def fill(self, cell: Position, step: float) -> str:
        """A cell's colour."""
        value, changed = self._ground(cell, step)
        if value is None:
            return PAPER
        colour = CHANGED if changed else self._value_tints.get(value.text, FLOOR)
        for layer, held in self._over(cell, step):
            if layer.shown_as == "numbers":
                share = min(1, max(0, _number(held)) / (self._tops[layer.name] or 1))
                colour = colours.wave_scale()[round(120 * share)]
            elif layer.shown_as not in ("predecessors", "path"):
                colour = self.colours[layer.name]
            elif layer.shown_as == "path" and colour == FLOOR:
                colour = mixed(FLOOR, PATH, 0.2)
        if value.text == self.seen.wall:  # it may be in a variable too, rightly or wrongly
            return WALL if colour == FLOOR else mixed(WALL, colour, 0.35)
        return colour

    def shapes(self, cell: Position, step: float, x: float, y: float, size: float) -> list[Shape]:
        """What is written and drawn in a cell whose middle is at (x, y)."""
        (ground, _), fill = self._ground(cell, step), self.fill(cell, step)
        shapes: list[Shape] = []
        number = ""
        for layer, held in self._over(cell, step):
            to = held.cell or cell
            ends = x, y, x + (to[1] - cell[1]) * size, y + (to[0] - cell[0]) * size
            if layer.shown_as == "numbers":
                number = held.text.removesuffix(".0")
            elif layer.shown_as == "path":
                shapes += [Line(ends, PATH, size / 9), Disc(x, y, size / 18, PATH)]
            elif layer.shown_as == "predecessors" and held.cell:
                shapes += arrow(*ends, size)
        ground = ground if self.seen.ground_name in self.seen.drawn else None
        label = UNWRITTEN.sub("", ground.text).strip() if ground else ""
        ink = "#9aa3b2" if fill == WALL else ink_on(fill)
        if number or any(isinstance(shape, Disc) for shape in shapes):  # it gives up the middle
            if ground and self._value_tints.get(ground.text) != FLOOR:
                shapes += _written(label, x - 0.3 * size, y - 0.3 * size, size * 0.55, ink)
            if number:
                shapes += [
                    Disc(x, y, size / 4.5, fill),
                    *_written(number, x, y, size, ink_on(fill)),
                ]
        else:
            shapes += _written(label, x, y, size, FAINT_INK if fill == FLOOR else ink)
        return shapes

    def marker(self, name: str, x: float, y: float, size: float) -> Iterator[Shape]:
        """A frame for a variable that holds one position. Each has its own, so that all show."""
        inset = list(self.seen.markers).index(name) % 3
        width = max(1.5, min(size / 14, 5))
        yield Box(x, y, max(size / 2 - inset * width, 3), "", self.colours[name], width)

    def legend(self) -> Iterator[tuple[str, str, str, bool]]:
        """For each sign: its variable's name or "", its words, its colour, and if it is a frame."""
        seen = self.seen
        if seen.wall:
            yield "", f"Wall ({seen.wall})", WALL, False
        if seen.changed:
            yield "", f"changed in {seen.ground_name}", CHANGED, False
        for layer in self.layers:
            name, words = layer.name, layer.shown_as.replace("predecessors", "arrows")
            yield name, name if name == words else f"{name} ({words})", self.colours[name], False
        for name in seen.markers:
            yield name, name, self.colours[name], True

    def _ground(self, cell: Position, step: float) -> tuple[Value | None, bool | None]:
        """What the grid has there, and whether the program has changed that."""
        seen = self.seen
        return at(seen.ground.cells.get(cell, []), step), at(seen.changed.get(cell, []), step)

    def _over(self, cell: Position, step: float) -> Iterator[tuple[Layer, Value]]:
        for layer in self.layers:
            if (
                cell in layer.cells
                and layer.name in self.seen.drawn
                and (held := at(layer.cells[cell], step))
            ):
                yield layer, held


def _worth(layer: Layer) -> int:
    """How many cells it is left with, and how many it ever has."""
    left = sum(history[-1][1] is not None for history in layer.cells.values())
    return 2 * left + len(layer.cells)


def _number(value: Value | None) -> float:
    return float(value.text) if value and value.is_number and value.text[-1].isdigit() else 0


def _written(text: str, x: float, y: float, size: float, colour: str) -> list[Shape]:
    text = text if len(text) <= 6 else f"{text[:5]}\N{HORIZONTAL ELLIPSIS}"
    height = int(size * min(0.38, 0.8 / CHARACTER_WIDTH / max(len(text), 1)))
    return [Text(x, y, text, height, colour)] if text.strip() and height >= 7 else []


def arrow(x: float, y: float, to_x: float, to_y: float, size: float) -> Iterator[Shape]:
    """From a Square to the one that it names, between their numbers and beside the path's line."""
    width = max(1.5, min(4, size / 22))
    length = hypot(to_x - x, to_y - y)
    if not length:
        yield Disc(x - 0.32 * size, y - 0.32 * size, 0.1 * size, "", INK, width)
        return
    across, down = (to_x - x) / length, (to_y - y) / length

    def point(along: float, aside: float) -> tuple[float, float]:
        aside += 0.17 * size  # so that two that point at each other can both be seen
        return x + across * along - down * aside, y + down * along + across * aside

    tail, tip, head = 0.27 * size, length - 0.27 * size, min(0.11 * size, 12)
    shaft = *point(tail, 0), *point(tip, 0)
    barbs = *point(tip - head, -0.8 * head), *point(tip, 0), *point(tip - head, 0.8 * head)
    for colour, thickness in (PAPER, width + 2), (INK, width):
        yield from (Line(shaft, colour, thickness), Line(barbs, colour, thickness))
