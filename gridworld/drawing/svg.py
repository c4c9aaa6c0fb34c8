"""A Scene as SVG."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from io import StringIO
from zlib import crc32

from gridworld.support.console import printable

from .colours import EDGE, PAPER
from .page import ROOM, Page, Style
from .raster import EDGED
from .scene import Scene
from .shapes import Disc, Line, Shape, Sprite, Text, View

FONTS = "Helvetica, Arial, sans-serif"


def svg(scenes: Sequence[Scene], style: Style, room: int = ROOM) -> str:
    """A whole SVG document, of one Scene or of two side by side."""
    page = Page([scenes], style, room)
    size = f'width="{page.width}" height="{page.height}" viewBox="0 0 {page.width} {page.height}"'
    title = " ".join(scene.caption for scene in scenes)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="{FONTS}" role="img">',
        f"<title>{escape(printable(title))}</title>",
        f'<rect width="100%" height="100%" fill="{PAPER}"/>',
    ]
    for scene, view in zip(scenes, page.views):
        parts += [*_squares(scene, view), edges(view)]
    return "\n".join([*parts, *elements(page.shapes(scenes)), "</svg>\n"])


def elements(shapes: Iterable[Shape]) -> Iterator[str]:
    """Many shapes, briefly: the texts come last, and like ones share their attributes."""
    texts: dict[str, list[str]] = {}
    images: dict[tuple[float, str], str] = {}  # each is written out once, and then used by name
    for shape in shapes:
        if isinstance(shape, Sprite):
            if (key := (shape.radius, shape.png)) not in images:
                images[key] = f"image{crc32(repr(key).encode())}"  # a notebook's SVGs share names
                yield f'<defs><g id="{images[key]}">{element(Sprite(0, 0, *key))}</g></defs>'
            yield f'<use href="#{images[key]}" x="{_brief(shape.x)}" y="{_brief(shape.y)}"/>'
        elif isinstance(shape, Text):
            style = _style(shape)
            texts[style] = texts.pop(style, [])
            texts[style].append(_text(shape))
        else:
            yield element(shape)
    yield from (f"<g{style}>{''.join(alike)}</g>" for style, alike in texts.items())


def element(shape: Shape) -> str:
    """One shape."""
    if isinstance(shape, Text):
        return _text(shape, _style(shape))
    if isinstance(shape, Line):
        points = " ".join(map(_brief, shape.points))
        paint = f'fill="none" stroke="{shape.colour}" stroke-width="{_brief(shape.width)}"'
        return f'<polyline points="{points}" {paint}/>'
    x, y, radius = shape[:3]
    size = f'width="{_brief(2 * radius)}" height="{_brief(2 * radius)}"'
    room = f'x="{_brief(x - radius)}" y="{_brief(y - radius)}" {size}'
    if isinstance(shape, Sprite):
        return f'<image {room} href="data:image/png;base64,{shape.png}"/>'
    fill, outline, width = shape[3:]
    paint = f'fill="{fill or "none"}" stroke="{outline or "none"}" stroke-width="{_brief(width)}"'
    if isinstance(shape, Disc):
        return f'<circle cx="{_brief(x)}" cy="{_brief(y)}" r="{_brief(radius)}" {paint}/>'
    return f"<rect {room} {paint}/>"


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
    runs: dict[str, StringIO] = defaultdict(StringIO)
    for row in view.rows:
        for run in re.finditer(rb"(?s)(.)\1*", scene.shades[row * width : (row + 1) * width]):
            length = len(run[0])
            outline = f"M{run.start()} {row}h{length}v1h-{length}z"
            runs[scene.palette[run[0][0]]].write(outline)
    placing = f"translate({view.left} {view.top}) scale({view.size})"
    yield f'<g transform="{placing}" shape-rendering="crispEdges">'
    yield from (f'<path fill="{colour}" d="{path.getvalue()}"/>' for colour, path in runs.items())
    yield "</g>"


def _style(text: Text) -> str:
    manner = ' text-anchor="middle"' if text.centred else ""
    if text.bold:
        manner += ' font-weight="bold"'
    return f' font-size="{text.size}" fill="{text.colour}"{manner}'


def _text(text: Text, style: str = "") -> str:
    place = f'x="{text.x:.0f}" y="{text.y + 0.35 * text.size:.0f}"'
    return f"<text {place}{style}>{escape(printable(text.text))}</text>"


def _brief(number: float) -> str:
    return f"{number:.1f}".removesuffix(".0")
