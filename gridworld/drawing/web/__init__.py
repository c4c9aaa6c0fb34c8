"""Pages that need nothing else: the player, and whatever is built on its board.

Python decides every colour, shape and sentence. The scripts only look them up and paint them.

    faces.py           what each Square looks like at each step
    flipbook.js        looks that up
    viewport.js        zooms and pans
    board.js           a canvas that paints a Flipbook
    controls.*         play, step and the slider; and zoom.html has the other buttons
    frames.py          copies Scenes into Faces
    player.*           steps through a search
    program.*          steps through any program
"""

from __future__ import annotations

import json
import sys
import zlib
from array import array
from base64 import b64encode
from collections.abc import Iterable
from html import escape
from importlib.resources import files
from itertools import chain, repeat
from operator import add, sub
from string import Template

from gridworld.drawing.shapes import Shape
from gridworld.drawing.svg import element
from gridworld.support.console import printable

SWATCH = 10  # the radius of a sign in a legend
SCRIPTS = "flipbook", "viewport", "board", "controls"  # that any page may use


def assemble(package: str, name: str, title: str, packed: str, **html: str) -> str:
    """A whole page, from NAME.html and NAME.js in a package. `html` fills in the first."""
    shared = (_read(__name__, f"{script}.js") for script in SCRIPTS)
    html |= {piece: _read(__name__, f"{piece}.html") for piece in ("zoom", "controls")}
    return Template(_read(__name__, "page.html")).substitute(
        title=text(title),
        style=_read(__name__, "page.css"),
        body=Template(_read(package, f"{name}.html")).substitute(html, title=text(title)),
        data=packed,
        script="".join(shared) + _read(package, f"{name}.js"),
    )


def in_a_frame(page: str, name: str, sentence: str) -> str:
    """A page for a notebook, which keeps its keys and styles to itself."""
    style = "width: 100%; height: 560px; border: 1px solid #c9cfda; box-sizing: border-box"
    # A notebook that is not trusted drops the frame, and leaves the sentence.
    return (
        f'<iframe title="{text(name)}" sandbox="allow-scripts" style="{style}" '
        f'srcdoc="{escape(page)}"></iframe><p>{text(sentence)}</p>'
    )


def text(words: str) -> str:
    """Words that must stay words."""
    return escape(printable(words))


def legend_item(shapes: Iterable[Shape], meaning: str) -> str:
    """A sign, drawn about (0, 0) with the radius SWATCH, and its meaning as ordinary text."""
    sign = f'<svg viewBox="-12 -12 24 24" aria-hidden="true">{"".join(map(element, shapes))}</svg>'
    return f"<li>{sign}{text(meaning)}</li>"


def pack(data: object) -> str:
    """JSON, then a zero byte, then the columns of numbers that it refers to; squeezed, as base64.

    Each `array` in the data is a column. It is sent as the differences between its numbers, which
    repeat far more than the numbers do: first their lowest bytes, and last their highest, which are
    nearly all zero. `unpack` in flipbook.js undoes all this.
    """
    tail = bytearray()

    def column(numbers: array[int]) -> dict[str, list[int]]:
        differences = map(sub, numbers, chain([0], numbers))
        first, planes = len(tail), [bytearray() for _ in range(4)]
        # A part at a time, so that the window gets its turns. With 128 added, -1 fits one byte too.
        while part := array("i", map(add, repeat(128, 20_000), differences)):
            if sys.byteorder == "big":
                part.byteswap()
            for byte, plane in enumerate(planes):
                plane.extend(part.tobytes()[byte::4])
        tail.extend(b"".join(planes))
        return {"column": [first, len(numbers)]}

    pieces = json.JSONEncoder(default=column, separators=(",", ":")).iterencode(data)  # likewise
    head = "".join(pieces).encode("ascii")
    return b64encode(zlib.compress(head + b"\0" + tail)).decode("ascii")


def _read(package: str, name: str) -> str:
    """A file, less the indents and the lines of comment, which are a fifth of it."""
    lines = files(package).joinpath(name).read_text(encoding="utf-8").splitlines()
    kept = (line for line in map(str.strip, lines) if not line.startswith(("//", "/*")))
    return "".join(f"{line}\n" for line in kept if line)
