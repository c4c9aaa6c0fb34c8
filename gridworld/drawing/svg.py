"""A Scene as SVG."""

from __future__ import annotations

import re
from collections.abc import Iterator
from html import escape

from ..support.console import printable
from .colours import EDGE, PAPER
from .page import ROOM, Page
from .raster import EDGED
from .scene import Scene
from .shapes import Disc, Line, Shape, Text, View

FONTS = "Helvetica, Arial, sans-serif"


def svg(scene: Scene, room: int = ROOM) -> str:
    """A whole SVG document."""
    page = Page(scene, running=scene.step < len(scene.film), room=room)
    size = f'width="{page.width}" height="{page.height}" viewBox="0 0 {page.width} {page.height}"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="{FONTS}" role="img">',
        f"<title>{escape(printable(scene.caption))}</title>",
        f'<rect width="100%" height="100%" fill="{PAPER}"/>',
        *_squares(scene, page.view),
        edges(page.view),
        *map(element, page.shapes(scene)),
        "</svg>\n",
    ]
    return "\n".join(parts)


def element(shape: Shape) -> str:
    """One shape."""
    if isinstance(shape, Text):
        style = ' text-anchor="middle"' * shape.centred + ' font-weight="bold"' * shape.bold
        place = f'x="{shape.x:.1f}" y="{shape.y + 0.35 * shape.size:.1f}"'
        paint = f'font-size="{shape.size}" fill="{shape.colour}"{style}'
        return f"<text {place} {paint}>{escape(printable(shape.text))}</text>"
    if isinstance(shape, Line):
        points = " ".join(f"{number:.1f}" for number in shape.points)
        paint = f'fill="none" stroke="{shape.colour}" stroke-width="{shape.width:.1f}"'
        return f'<polyline points="{points}" {paint}/>'
    x, y, radius, fill, outline, width = shape
    paint = f'fill="{fill or "none"}" stroke="{outline or "none"}" stroke-width="{width:.1f}"'
    if isinstance(shape, Disc):
        return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" {paint}/>'
    size = f'width="{2 * radius:.1f}" height="{2 * radius:.1f}"'
    return f'<rect x="{x - radius:.1f}" y="{y - radius:.1f}" {size} {paint}/>'


def edges(view: View) -> str:
    """The faint lines between Squares, if they are large enough to have them."""
    if view.size < EDGED:
        return ""
    across, down = len(view.cols) * view.size, len(view.rows) * view.size
    lines = [f"M{view.left} {view.top + (row + 1) * view.size - 0.5}h{across}" for row in view.rows]
    lines += [f"M{view.left + (col + 1) * view.size - 0.5} {view.top}v{down}" for col in view.cols]
    return f'<path d="{"".join(lines)}" stroke="#000" stroke-opacity="{EDGE}"/>'


def _squares(scene: Scene, view: View) -> Iterator[str]:
    """One path for each colour, in which a run of like Squares is one rectangle."""
    width = scene.film.width
    runs: dict[str, list[str]] = {}
    for row in view.rows:
        for run in re.finditer(rb"(?s)(.)\1*", scene.shades[row * width : (row + 1) * width]):
            length = len(run[0])
            outline = f"M{run.start()} {row}h{length}v1h-{length}z"
            runs.setdefault(scene.palette[run[0][0]], []).append(outline)
    placing = f"translate({view.left} {view.top}) scale({view.size})"
    yield f'<g transform="{placing}" shape-rendering="crispEdges">'
    yield from (f'<path fill="{colour}" d="{"".join(parts)}"/>' for colour, parts in runs.items())
    yield "</g>"
