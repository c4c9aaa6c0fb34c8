"""The Squares in view as rows of red, green and blue bytes, without a loop over the pixels."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from gridworld.support.colours import rgb

from .colours import EDGE, mixed
from .scene import Scene
from .shapes import View

WHOLE = 4  # from this many pixels to a Square, a View's size is a whole number
EDGED = 8  # and from this many, Squares have edges


class Raster(NamedTuple):
    """A rectangle of pixels, and where its top left corner belongs."""

    x: int
    y: int
    width: int
    height: int
    pixels: bytes | bytearray


def raster(scene: Scene, view: View) -> Raster:
    """The colours of the Squares in view."""
    first, size, width = view.cols.start, view.size, scene.film.width
    x, y = round(view.left + first * size), round(view.top + view.rows.start * size)

    def shades(row: int) -> bytearray:
        return scene.shades[row * width + first : row * width + view.cols.stop]

    if size >= WHOLE:
        size = int(size)
        inside, edge = _tiles(tuple(scene.palette), size)
        lines = []
        for row in map(shades, view.rows):
            lines += [b"".join([inside[shade] for shade in row])] * (size - 1)
            lines.append(b"".join([edge[shade] for shade in row]) if size >= EDGED else lines[-1])
        return Raster(x, y, len(view.cols) * size, len(lines), b"".join(lines))

    # Squares are tiny, and there may be a million. Work a whole column of pixels at a time.
    rows, cols = _nearest(len(view.rows), size), _nearest(len(view.cols), size)
    if size < 1 and (walls := scene.film.ground.thin_walls):
        rows, cols = (
            _most_walled(rows, walls[0][view.rows.start :]),
            _most_walled(cols, walls[1][first:]),
        )
    tall = b"".join([shades(view.rows[row]) for row in rows])
    picked = bytearray(len(rows) * len(cols))
    for pixel, col in enumerate(cols):
        picked[pixel :: len(cols)] = tall[col :: len(view.cols)]
    palette = b"".join(map(rgb, scene.palette))
    pixels = bytearray(3 * len(picked))
    for channel in range(3):
        pixels[channel::3] = picked.translate(palette[channel::3])
    return Raster(x, y, len(cols), len(rows), pixels)


@lru_cache(maxsize=8)
def _nearest(squares: int, size: float) -> list[int]:
    """For each pixel along a side, the Square that it shows."""
    return [min(squares - 1, int((p + 0.5) / size)) for p in range(max(1, round(squares * size)))]


def _most_walled(picks: list[int], walls: list[int]) -> list[int]:
    """Of the lines that share a pixel, the one with most Walls, so that no long wall vanishes."""
    shared = (range(pick, before, -1) for before, pick in zip([-1, *picks], picks))
    return [max(lines, key=walls.__getitem__, default=lines.start) for lines in shared]


@lru_cache(maxsize=8)
def _tiles(palette: tuple[str, ...], size: int) -> tuple[list[bytes], list[bytes]]:
    """For each shade, a line of pixels through a Square, and the line along its bottom edge."""
    light = [rgb(colour) for colour in palette]
    dark = [rgb(mixed(colour, "#000000", EDGE)) for colour in palette] if size >= EDGED else light
    return [a * (size - 1) + b for a, b in zip(light, dark)], [colour * size for colour in dark]
